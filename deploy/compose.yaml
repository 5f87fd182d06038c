# Two replicas behind nginx, on localhost:8080: docker compose -f deploy/compose.yaml up --build
services:
  maze:
    build: ..
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    environment:
      MAZE_LOG_FORMAT: json
    deploy:
      replicas: 2
      resources:
        # --workers and --memory-mib follow these.
        limits:
          cpus: "2"
          memory: 1G

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    # Only this machine can reach it. To serve others, drop "127.0.0.1:".
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on:
      maze:
        condition: service_healthy
