# Made from the code by `UPDATE_OPENAPI=1 cargo test --lib openapi`. Do not edit.
openapi: 3.1.0
info:
  title: maze-solver
  description: |-
    Exact shortest routes through grid mazes. A cell is `[row, col]`, counted from 0, with row 0 on top; with `coordinates=xy` it is `[x, y]`. A move is one cell up, down, left or right; a level may also allow diagonals and jumps. A maze with no route is an answer (200), and `blocked` says why.

    The body decides how it is read, not `Content-Type`: `{` begins a JSON request, `[` a JSON grid alone, and anything else is the grid as text. It is UTF-8, or UTF-16 with a byte-order mark. Every field but `grid` may come in the query instead. A `multipart/form-data` body holds one maze, such as a Tiled map, with the files that it refers to; a part that is named after an option gives that option.

    Every response carries `X-Request-Id`, the client's own if it sent one. Later releases may add fields, event kinds and error codes, accept what is refused today, pick another of several equally good routes, and change wording and drawings.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.1.0
servers:
- url: .
  description: The service that this document was fetched from
- url: http://localhost:8080
  description: A service on this machine, with default settings
paths:
  /solve/keys:
    post:
      tags:
      - Solve
      summary: Find a shortest route through keys and doors
      description: |-
        `.` is floor, `#` a wall, `0` or `@` the start and `1` an exit. A lower-case key opens the upper-case doors of
        its letter and is never used up.
      operationId: solveKeys
      parameters:
      - name: include_path
        in: query
        description: 'Adds `path`, `directions` and `events`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: objective
        in: query
        description: '`exit` (the default) ends at the nearest exit; `all_keys` ends on holding every key letter.'
        required: false
        schema:
          $ref: '#/components/schemas/Objective'
      - name: start
        in: query
        description: The cell to start at; the grid's own start becomes floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell to reach; the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: legend
        in: query
        description: Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.
        required: false
        schema:
          type: string
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      - name: format
        in: query
        description: |-
          `json` (the default); `text`, for a terminal; or `svg`, a picture of up to 1,048,576 cells. The text of a route is
          its distance alone, or with `include_path` a drawing. Errors are always JSON.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeysRequest'
            examples:
              basic:
                value:
                  grid:
                  - b0.B1
                  include_path: true
              every_key:
                value:
                  grid:
                  - '@.a#'
                  - '#A##'
                  - b..c
                  objective: all_keys
              legend:
                value:
                  grid:
                  - SX E
                  - '    '
                  legend:
                    X: '#'
                    ' ': .
                    S: '0'
                    E: '1'
              no_route:
                value:
                  grid:
                  - 0.C.c.1
          text/plain:
            schema:
              type: string
            example: |
              2 5
              b0.#.
              .#.B1
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: A route, or why there is none.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeysAnswer'
              examples:
                basic:
                  value:
                    distance: 5
                    moves: 5
                    reachable: true
                    path:
                    - - 0
                      - 1
                    - - 0
                      - 0
                    - - 0
                      - 1
                    - - 0
                      - 2
                    - - 0
                      - 3
                    - - 0
                      - 4
                    directions: LRRRR
                    events:
                    - step: 1
                      kind: key
                      key: b
                      cell:
                      - 0
                      - 0
                    - step: 4
                      kind: door
                      key: b
                      cell:
                      - 0
                      - 3
                every_key:
                  value:
                    distance: 9
                    moves: 9
                    reachable: true
                legend:
                  value:
                    distance: 5
                    moves: 5
                    reachable: true
                no_route:
                  value:
                    distance: -1
                    moves: -1
                    reachable: false
                    blocked:
                      summary: Door C stays shut because its own key lies behind it.
                      keys_found: []
                      keys_unreachable:
                      - c
                      locked_doors:
                      - key: c
                        cell:
                        - 0
                        - 2
                      locked_doors_total: 1
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /solve/break-wall:
    post:
      tags:
      - Solve
      summary: Find a shortest route that may break walls
      description: |-
        `0` or `.` is floor and `1` or `#` a wall. Entering a wall breaks it. Of the shortest routes, the answer is one
        that breaks the fewest.
      operationId: solveBreakWall
      parameters:
      - name: include_path
        in: query
        description: 'Adds `path`, `directions` and `events`, or `blocked.walls`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: max_breaks
        in: query
        description: 'How many walls may be broken. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 4294967295
          minimum: 0
      - name: start
        in: query
        description: 'The cell to start at, not a wall. Default: top left.'
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: 'The cell to reach; a wall costs a break. Default: bottom right.'
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: legend
        in: query
        description: Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.
        required: false
        schema:
          type: string
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      - name: format
        in: query
        description: |-
          `json` (the default); `text`, for a terminal; or `svg`, a picture of up to 1,048,576 cells. The text of a route is
          its distance alone, or with `include_path` a drawing. Errors are always JSON.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BreakWallRequest'
            examples:
              basic:
                value:
                  grid:
                  - '010'
                  - '110'
                  include_path: true
              chosen_ends:
                value:
                  grid:
                  - - 0
                    - 1
                    - 1
                    - 0
                  - - 0
                    - 1
                    - 0
                    - 0
                  max_breaks: 2
                  start:
                  - 0
                  - 3
                  goal:
                  - 0
                  - 0
              legend:
                value:
                  grid: |
                    -1,17,-1
                    -1,3,-1
                  legend:
                    '-1': .
                    1-40: '#'
              no_route:
                value:
                  grid:
                  - '01110'
                  include_path: true
          text/plain:
            schema:
              type: string
            example: |
              3 4 2
              0110
              0110
              0110
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: A route, or why there is none.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BreakWallAnswer'
              examples:
                basic:
                  value:
                    distance: 4
                    moves: 3
                    reachable: true
                    breaks_used: 1
                    path:
                    - - 0
                      - 0
                    - - 0
                      - 1
                    - - 0
                      - 2
                    - - 1
                      - 2
                    directions: RRD
                    events:
                    - step: 1
                      kind: break
                      cell:
                      - 0
                      - 1
                chosen_ends:
                  value:
                    distance: 4
                    moves: 3
                    reachable: true
                    breaks_used: 2
                legend:
                  value:
                    distance: 4
                    moves: 3
                    reachable: true
                    breaks_used: 1
                no_route:
                  value:
                    distance: -1
                    moves: -1
                    reachable: false
                    blocked:
                      summary: Every route to the goal breaks at least 3 walls, but only 1 may be broken.
                      breaks_needed: 3
                      walls:
                      - - 0
                        - 1
                      - - 0
                        - 2
                      - - 0
                        - 3
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /solve/level:
    post:
      tags:
      - Solve
      summary: Find a cheapest route through a game level
      description: |-
        `.` or `0` is floor, `#` or `1` a wall, `S` the start and `E` an exit. The legend describes every other tile:
        terrain with a cost, pickups, doors, targets, thin walls, one-way tiles, ice, portals, warps, switches and gates. A
        move costs what the cell that it enters costs, plus `turn_cost` for each quarter turn. The level ends on an exit once
        every target has been visited and no slide or warp forces a move. With no exit, it ends as soon as the rest holds.
      operationId: solveLevel
      parameters:
      - name: legend
        in: query
        description: Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`. It may name up to 64 items and 16 switches.
        required: false
        schema:
          type: string
      - name: include_path
        in: query
        description: 'Adds `path`, `directions` and `events`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: turn_cost
        in: query
        description: |-
          What a quarter turn between two moves costs. 45° costs half of it, and turning back twice as much. A
          jump does not turn. Default: 0.
        required: false
        schema:
          type: number
          format: double
          maximum: 65535
          minimum: 0
      - name: facing
        in: query
        description: The heading before the first move, for `turn_cost`. Without it the first move turns for free.
        required: false
        schema:
          $ref: '#/components/schemas/Facing'
      - name: start
        in: query
        description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: inventory
        in: query
        description: How many of each item the player starts with. The legend must name the item.
        required: false
        schema:
          type: string
      - name: diagonal
        in: query
        description: |-
          When a diagonal move is allowed: `never` (the default), `always`, or if one or both of the two cells beside it are
          open. A side cell is open unless it is a wall, a door, a gate or one-way, or lies behind a thin wall. For a
          Moving AI map of `type octile` the default is `both_sides_open`.
        required: false
        schema:
          $ref: '#/components/schemas/Diagonal'
      - name: diagonal_cost
        in: query
        description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
        required: false
        schema:
          type: number
          format: double
          maximum: 2
          minimum: 1
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      - name: format
        in: query
        description: |-
          `json` (the default); `text`, for a terminal; or `svg`, a picture of up to 1,048,576 cells. The text of a route is
          its distance alone, or with `include_path` a drawing. Errors are always JSON.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevelRequest'
            examples:
              basic:
                value:
                  grid:
                  - k.S~D.E
                  legend:
                    k:
                      gives: key
                    D:
                      spends: key
                    '~':
                      cost: 3
                  include_path: true
              diagonals:
                value:
                  grid:
                  - S.#
                  - '...'
                  - '#.E'
                  diagonal: both_sides_open
              no_route:
                value:
                  grid:
                  - S%%E
                  legend:
                    '%':
                      spends: bomb
                  inventory:
                    bomb: 1
              shop:
                value:
                  grid:
                  - S$s.DDE
                  legend:
                    $:
                      gives:
                        coin: 5
                    s:
                      spends:
                        coin: 5
                      gives: key
                    D:
                      spends: key
                      joined: true
                  include_path: true
              switch_and_ice:
                value:
                  grid:
                  - sS~~|
                  - '###EG'
                  legend:
                    s:
                      toggles: red
                    G:
                      open_when: red
                    '~': ice
                    '|':
                      walls: R
                  include_path: true
              terrain:
                value:
                  grid:
                  - - 1
                    - 9
                    - 1
                  - - 1
                    - 2
                    - 1
                  legend:
                    1-9: cost
                  start:
                  - 0
                  - 0
                  goal:
                  - 0
                  - 2
              turning:
                value:
                  grid:
                  - S..
                  - '...'
                  coordinates: xy
                  goal:
                  - 2
                  - 1
                  turn_cost: 10
                  facing: R
          text/plain:
            schema:
              type: string
            example: |
              S#E
              ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: A route, or why there is none.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LevelAnswer'
              examples:
                basic:
                  value:
                    distance: 10
                    moves: 8
                    reachable: true
                    path:
                    - - 0
                      - 2
                    - - 0
                      - 1
                    - - 0
                      - 0
                    - - 0
                      - 1
                    - - 0
                      - 2
                    - - 0
                      - 3
                    - - 0
                      - 4
                    - - 0
                      - 5
                    - - 0
                      - 6
                    directions: LLRRRRRR
                    events:
                    - step: 2
                      kind: pickup
                      item: key
                      cell:
                      - 0
                      - 0
                    - step: 6
                      kind: open
                      item: key
                      cell:
                      - 0
                      - 4
                diagonals:
                  value:
                    distance: 2.8284271247461903
                    moves: 2
                    reachable: true
                no_route:
                  value:
                    distance: -1
                    moves: -1
                    reachable: false
                    blocked:
                      summary: The exit lies behind at least 2 doors that spend 'bomb', and only 1 can be had. The nearest cell that can be reached is [0, 1].
                      unreachable:
                      - - 0
                        - 2
                      - - 0
                        - 3
                      nearest:
                      - 0
                      - 1
                shop:
                  value:
                    distance: 6
                    moves: 6
                    reachable: true
                    path:
                    - - 0
                      - 0
                    - - 0
                      - 1
                    - - 0
                      - 2
                    - - 0
                      - 3
                    - - 0
                      - 4
                    - - 0
                      - 5
                    - - 0
                      - 6
                    directions: RRRRRR
                    events:
                    - step: 1
                      kind: pickup
                      item: coin
                      count: 5
                      cell:
                      - 0
                      - 1
                    - step: 2
                      kind: open
                      item: coin
                      count: 5
                      cell:
                      - 0
                      - 2
                    - step: 2
                      kind: pickup
                      item: key
                      cell:
                      - 0
                      - 2
                    - step: 4
                      kind: open
                      item: key
                      cell:
                      - 0
                      - 4
                switch_and_ice:
                  value:
                    distance: 7
                    moves: 7
                    reachable: true
                    path:
                    - - 0
                      - 1
                    - - 0
                      - 0
                    - - 0
                      - 1
                    - - 0
                      - 2
                    - - 0
                      - 3
                    - - 0
                      - 4
                    - - 1
                      - 4
                    - - 1
                      - 3
                    directions: LRRRRDL
                    events:
                    - step: 1
                      kind: toggle
                      switch: red
                      on: true
                      cell:
                      - 0
                      - 0
                terrain:
                  value:
                    distance: 5
                    moves: 4
                    reachable: true
                turning:
                  value:
                    distance: 13
                    moves: 3
                    reachable: true
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /check/keys:
    post:
      tags:
      - Check
      summary: Check a route through keys and doors
      description: |-
        Takes a maze as `/solve/keys` does, and a route as `directions` or `path`. Says whether the route is legal and
        optimal, and where it first goes wrong. If the body is text, the route goes in the query:
        `?directions=LRRDRR` for the text example.
      operationId: checkKeys
      parameters:
      - name: directions
        in: query
        description: 'The route to check, as moves in a string or a list of strings: words (`right, down` or `east south`), runs (`R2 D1`), or a character for each move. Those are arrows; N, E, S and W; or U, D, L and R, with 7, 9, 1 and 3 for diagonals as on a numeric keypad, and J for a jump. Give this, `path` or `no_route`.'
        required: false
        schema:
          type: string
      - name: path
        in: query
        description: 'The route to check, as cells that begin with the start: an array, or text such as `(0,0) -> (0,1)`. A step between the two ends of a portal, or from a warp to its landing, is a jump. Give this, `directions` or `no_route`.'
        required: false
        schema:
          type: string
      - name: no_route
        in: query
        description: Grades the claim that the maze has no route, in place of a route. It is optimal if it is right.
        required: false
        schema:
          type: boolean
      - name: on_illegal
        in: query
        description: |-
          What an illegal move does: `stop` (the default) ends the replay; `stay` wastes the move, which then changes nothing
          and adds 1 to `moves` and to `cost`. In a `path`, only a repeated cell is wasted so.
        required: false
        schema:
          $ref: '#/components/schemas/OnIllegal'
      - name: objective
        in: query
        description: '`exit` (the default) ends at the nearest exit; `all_keys` ends on holding every key letter.'
        required: false
        schema:
          $ref: '#/components/schemas/Objective'
      - name: start
        in: query
        description: The cell to start at; the grid's own start becomes floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell to reach; the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: legend
        in: query
        description: Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.
        required: false
        schema:
          type: string
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeysCheckRequest'
            examples:
              locked:
                value:
                  grid:
                  - b0.B1
                  directions: right right right
              optimal:
                value:
                  grid:
                  - b0.B1
                  directions: LRRRR
          text/plain:
            schema:
              type: string
            example: |
              2 5
              b0.#.
              .#.B1
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The route's grade.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckAnswer'
              examples:
                locked:
                  value:
                    optimal: false
                    legal: false
                    finished: false
                    moves: 1
                    cost: 1
                    best_cost: 5
                    efficiency: 0
                    first_detour:
                      step: 0
                      cell:
                      - 0
                      - 1
                      better: L
                    first_illegal:
                      step: 1
                      cell:
                      - 0
                      - 2
                      reason: locked
                    summary: 'Move 2, right from [0, 2], is illegal: it enters a door without its key. The best route costs 5. The first detour is move 1: right from [0, 1], where left is better.'
                optimal:
                  value:
                    optimal: true
                    legal: true
                    finished: true
                    moves: 5
                    cost: 5
                    best_cost: 5
                    efficiency: 1
                    summary: 'The route is optimal: it takes 5 moves and costs 5.'
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /check/break-wall:
    post:
      tags:
      - Check
      summary: Check a route that may break walls
      description: |-
        Takes a maze as `/solve/break-wall` does, and a route as `directions` or `path`. Each move costs 1, so `best_cost`
        is one less than that route's `distance`. A broken wall stays broken. If the body is text, the route goes in the
        query: `?directions=RRRDD` for the text example.
      operationId: checkBreakWall
      parameters:
      - name: directions
        in: query
        description: 'The route to check, as moves in a string or a list of strings: words (`right, down` or `east south`), runs (`R2 D1`), or a character for each move. Those are arrows; N, E, S and W; or U, D, L and R, with 7, 9, 1 and 3 for diagonals as on a numeric keypad, and J for a jump. Give this, `path` or `no_route`.'
        required: false
        schema:
          type: string
      - name: path
        in: query
        description: 'The route to check, as cells that begin with the start: an array, or text such as `(0,0) -> (0,1)`. A step between the two ends of a portal, or from a warp to its landing, is a jump. Give this, `directions` or `no_route`.'
        required: false
        schema:
          type: string
      - name: no_route
        in: query
        description: Grades the claim that the maze has no route, in place of a route. It is optimal if it is right.
        required: false
        schema:
          type: boolean
      - name: on_illegal
        in: query
        description: |-
          What an illegal move does: `stop` (the default) ends the replay; `stay` wastes the move, which then changes nothing
          and adds 1 to `moves` and to `cost`. In a `path`, only a repeated cell is wasted so.
        required: false
        schema:
          $ref: '#/components/schemas/OnIllegal'
      - name: max_breaks
        in: query
        description: 'How many walls may be broken. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 4294967295
          minimum: 0
      - name: start
        in: query
        description: 'The cell to start at, not a wall. Default: top left.'
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: 'The cell to reach; a wall costs a break. Default: bottom right.'
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: legend
        in: query
        description: Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.
        required: false
        schema:
          type: string
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BreakWallCheckRequest'
            examples:
              as_cells:
                value:
                  grid:
                  - '010'
                  path:
                  - - 0
                    - 0
                  - - 0
                    - 1
                  - - 0
                    - 2
              astray:
                value:
                  grid:
                  - '000'
                  - '010'
                  max_breaks: 0
                  directions: DURRR
          text/plain:
            schema:
              type: string
            example: |
              3 4 2
              0110
              0110
              0110
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The route's grade.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckAnswer'
              examples:
                as_cells:
                  value:
                    optimal: true
                    legal: true
                    finished: true
                    moves: 2
                    cost: 2
                    best_cost: 2
                    efficiency: 1
                    summary: 'The route is optimal: it takes 2 moves and costs 2.'
                astray:
                  value:
                    optimal: false
                    legal: false
                    finished: false
                    moves: 4
                    cost: 4
                    best_cost: 3
                    efficiency: 0
                    first_detour:
                      step: 0
                      cell:
                      - 0
                      - 0
                      better: R
                    first_illegal:
                      step: 4
                      cell:
                      - 0
                      - 2
                      reason: outside
                    summary: 'Move 5, right from [0, 2], is illegal: it leaves the grid. The best route costs 3. The first detour is move 1: down from [0, 0], where right is better.'
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /check/level:
    post:
      tags:
      - Check
      summary: Check a route through a game level
      description: |-
        Takes a level as `/solve/level` does, and a route as `directions` or `path`. Every cheapest route counts as optimal,
        not only the one that `/solve/level` gives. If the body is text, the route goes in the query:
        `?directions=DRRU` for the text example.
      operationId: checkLevel
      parameters:
      - name: legend
        in: query
        description: Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`. It may name up to 64 items and 16 switches.
        required: false
        schema:
          type: string
      - name: directions
        in: query
        description: 'The route to check, as moves in a string or a list of strings: words (`right, down` or `east south`), runs (`R2 D1`), or a character for each move. Those are arrows; N, E, S and W; or U, D, L and R, with 7, 9, 1 and 3 for diagonals as on a numeric keypad, and J for a jump. Give this, `path` or `no_route`.'
        required: false
        schema:
          type: string
      - name: path
        in: query
        description: 'The route to check, as cells that begin with the start: an array, or text such as `(0,0) -> (0,1)`. A step between the two ends of a portal, or from a warp to its landing, is a jump. Give this, `directions` or `no_route`.'
        required: false
        schema:
          type: string
      - name: no_route
        in: query
        description: Grades the claim that the maze has no route, in place of a route. It is optimal if it is right.
        required: false
        schema:
          type: boolean
      - name: on_illegal
        in: query
        description: |-
          What an illegal move does: `stop` (the default) ends the replay; `stay` wastes the move, which then changes nothing
          and adds 1 to `moves` and to `cost`. In a `path`, only a repeated cell is wasted so.
        required: false
        schema:
          $ref: '#/components/schemas/OnIllegal'
      - name: turn_cost
        in: query
        description: |-
          What a quarter turn between two moves costs. 45° costs half of it, and turning back twice as much. A
          jump does not turn. Default: 0.
        required: false
        schema:
          type: number
          format: double
          maximum: 65535
          minimum: 0
      - name: facing
        in: query
        description: The heading before the first move, for `turn_cost`. Without it the first move turns for free.
        required: false
        schema:
          $ref: '#/components/schemas/Facing'
      - name: start
        in: query
        description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: inventory
        in: query
        description: How many of each item the player starts with. The legend must name the item.
        required: false
        schema:
          type: string
      - name: diagonal
        in: query
        description: |-
          When a diagonal move is allowed: `never` (the default), `always`, or if one or both of the two cells beside it are
          open. A side cell is open unless it is a wall, a door, a gate or one-way, or lies behind a thin wall. For a
          Moving AI map of `type octile` the default is `both_sides_open`.
        required: false
        schema:
          $ref: '#/components/schemas/Diagonal'
      - name: diagonal_cost
        in: query
        description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
        required: false
        schema:
          type: number
          format: double
          maximum: 2
          minimum: 1
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevelCheckRequest'
            examples:
              detour:
                value:
                  grid:
                  - S~E
                  - '...'
                  legend:
                    '~':
                      cost: 5
                  directions: RR
          text/plain:
            schema:
              type: string
            example: |
              S#E
              ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The route's grade.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckAnswer'
              examples:
                detour:
                  value:
                    optimal: false
                    legal: true
                    finished: true
                    moves: 2
                    cost: 6
                    best_cost: 4
                    efficiency: 0.6666666666666666
                    first_detour:
                      step: 0
                      cell:
                      - 0
                      - 0
                      better: D
                    summary: 'The route is legal, and costs 6. The best route costs 4. The first detour is move 1: right from [0, 0], where down is better.'
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /audit/level:
    post:
      tags:
      - Examine
      summary: Find out whether a player can get stuck in a level
      description: |-
        Takes what `/solve/level` takes and gives what that gives. If the level can be finished, it adds a play that loses
        if there is one, what no play can reach, and the pickups and items that the level can do without. A play is any legal
        sequence of moves from the start.
      operationId: auditLevel
      parameters:
      - name: legend
        in: query
        description: Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`. It may name up to 64 items and 16 switches.
        required: false
        schema:
          type: string
      - name: include_path
        in: query
        description: 'Adds `path`, `directions` and `events`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: turn_cost
        in: query
        description: |-
          What a quarter turn between two moves costs. 45° costs half of it, and turning back twice as much. A
          jump does not turn. Default: 0.
        required: false
        schema:
          type: number
          format: double
          maximum: 65535
          minimum: 0
      - name: facing
        in: query
        description: The heading before the first move, for `turn_cost`. Without it the first move turns for free.
        required: false
        schema:
          $ref: '#/components/schemas/Facing'
      - name: start
        in: query
        description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: inventory
        in: query
        description: How many of each item the player starts with. The legend must name the item.
        required: false
        schema:
          type: string
      - name: diagonal
        in: query
        description: |-
          When a diagonal move is allowed: `never` (the default), `always`, or if one or both of the two cells beside it are
          open. A side cell is open unless it is a wall, a door, a gate or one-way, or lies behind a thin wall. For a
          Moving AI map of `type octile` the default is `both_sides_open`.
        required: false
        schema:
          $ref: '#/components/schemas/Diagonal'
      - name: diagonal_cost
        in: query
        description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
        required: false
        schema:
          type: number
          format: double
          maximum: 2
          minimum: 1
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      - name: format
        in: query
        description: |-
          `json` (the default); `text`, for a terminal; or `svg`, a picture of up to 1,048,576 cells. The text of a route is
          its distance alone, or with `include_path` a drawing. Errors are always JSON.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevelRequest'
            examples:
              spare_key:
                value:
                  grid:
                  - kSkDE#k
                  legend:
                    k:
                      gives: key
                    D:
                      spends: key
              trap:
                value:
                  grid:
                  - .DkSDE
                  legend:
                    k:
                      gives: key
                    D:
                      spends: key
          text/plain:
            schema:
              type: string
            example: |
              S#E
              ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The audit. As text it is a report, and as SVG it shows the play that loses.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditAnswer'
              examples:
                spare_key:
                  value:
                    distance: 3
                    moves: 3
                    reachable: true
                    can_get_stuck: false
                    unreachable:
                    - - 0
                      - 6
                    optional_pickups:
                    - - 0
                      - 0
                    - - 0
                      - 2
                    optional_items: []
                trap:
                  value:
                    distance: 4
                    moves: 4
                    reachable: true
                    can_get_stuck: true
                    stuck:
                      summary: Move 2 spends 'key' on the door at [0, 1], and then the level cannot be finished.
                      path:
                      - - 0
                        - 3
                      - - 0
                        - 2
                      - - 0
                        - 1
                      directions: LL
                      events:
                      - step: 1
                        kind: pickup
                        item: key
                        cell:
                        - 0
                        - 2
                      - step: 2
                        kind: open
                        item: key
                        cell:
                        - 0
                        - 1
                    unreachable: []
                    optional_pickups: []
                    optional_items: []
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /distances/level:
    post:
      tags:
      - Examine
      summary: Map the least cost for every cell of a level
      description: |-
        The level is taken as it stands: nothing is picked up, spent or switched, and nothing ends it. A tile with `spends` or
        `open_when` is a wall, and so is one that needs an item that the inventory lacks. There may be several starts. A grid
        with ice is refused, since a cell then has no one best move.
      operationId: distancesLevel
      parameters:
      - name: legend
        in: query
        description: Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`. It may name up to 64 items and 16 switches.
        required: false
        schema:
          type: string
      - name: direction
        in: query
        description: |-
          `from_start` (the default) is the cost from the nearest start to each cell. `to_exit` is the cost from each cell to
          the nearest exit, with the move to take.
        required: false
        schema:
          $ref: '#/components/schemas/Direction'
      - name: max_cost
        in: query
        description: 'A cell that costs more than this counts as out of reach. Default: no limit.'
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      - name: start
        in: query
        description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: inventory
        in: query
        description: How many of each item the player starts with. The legend must name the item.
        required: false
        schema:
          type: string
      - name: diagonal
        in: query
        description: |-
          When a diagonal move is allowed: `never` (the default), `always`, or if one or both of the two cells beside it are
          open. A side cell is open unless it is a wall, a door, a gate or one-way, or lies behind a thin wall. For a
          Moving AI map of `type octile` the default is `both_sides_open`.
        required: false
        schema:
          $ref: '#/components/schemas/Diagonal'
      - name: diagonal_cost
        in: query
        description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
        required: false
        schema:
          type: number
          format: double
          maximum: 2
          minimum: 1
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      - name: format
        in: query
        description: |-
          `json` (the default); `text`, for a terminal; or `svg`, a picture of up to 1,048,576 cells. The text of a route is
          its distance alone, or with `include_path` a drawing. Errors are always JSON.
        required: false
        schema:
          $ref: '#/components/schemas/Format'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DistancesRequest'
            examples:
              from_start:
                value:
                  grid:
                  - S#.
                  - '...'
              to_exit:
                value:
                  grid:
                  - .#E
                  - '...'
                  direction: to_exit
          text/plain:
            schema:
              type: string
            example: |
              S#.
              ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The map. As text it is a table, and as SVG a heat map.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DistancesAnswer'
              examples:
                from_start:
                  value:
                    distances:
                    - - 0
                      - -1
                      - 4
                    - - 1
                      - 2
                      - 3
                to_exit:
                  value:
                    distances:
                    - - 4
                      - -1
                      - 0
                    - - 3
                      - 2
                      - 1
                    next:
                    - D#*
                    - RRU
            text/plain:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /batch/{operation}/{puzzle}:
    post:
      tags:
      - Batch
      summary: Answer many mazes at once
      description: |-
        The body is JSON Lines. Each line is a JSON request for `/{operation}/{puzzle}`, or a grid alone as an array or a
        string. A request may also have an `id`, which is any JSON value. Blank lines are skipped, and a batch has at
        most 100,000 requests.

        The answer is streamed, with one line for each request and in the same order. It is that route's answer or problem,
        with the `line` of the request, counted from 1, and its `id`. One bad line spoils no other, and each has the time and
        memory limits of one request.
      operationId: batch
      parameters:
      - name: operation
        in: path
        description: '`audit` and `distances` take only `level`.'
        required: true
        schema:
          type: string
          enum:
          - audit
          - check
          - distances
          - read
          - solve
        example: solve
      - name: puzzle
        in: path
        description: The puzzle of every line.
        required: true
        schema:
          type: string
          enum:
          - break-wall
          - keys
          - level
        example: break-wall
      - name: options
        in: query
        description: Any of that route's query parameters but `format`. They apply to every line.
        required: false
        schema:
          type: object
          additionalProperties:
            type: string
          propertyNames:
            type: string
        style: form
        explode: true
        example: {}
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
              description: A file of JSON Lines, for tools that do not know their media type.
          application/x-ndjson:
            schema:
              type: string
            example: |
              {"id": "a", "grid": ["010"]}
              ["0110"]
        required: true
      responses:
        '200':
          description: A line for each request.
          content:
            application/x-ndjson:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '404':
          $ref: '#/components/responses/Error404'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /read/keys:
    post:
      tags:
      - Read
      summary: Show how a request is read, without solving it
      description: 'Takes what the matching `/solve` route takes, and returns it as clean JSON: row strings with the legend applied, and the options that were given. It needs no start or exit, and ignores `format`.'
      operationId: readKeys
      parameters:
      - name: include_path
        in: query
        description: 'Adds `path`, `directions` and `events`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: objective
        in: query
        description: '`exit` (the default) ends at the nearest exit; `all_keys` ends on holding every key letter.'
        required: false
        schema:
          $ref: '#/components/schemas/Objective'
      - name: start
        in: query
        description: The cell to start at; the grid's own start becomes floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell to reach; the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: legend
        in: query
        description: Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.
        required: false
        schema:
          type: string
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeysRequest'
            examples:
              legend:
                value:
                  grid:
                  - SX E
                  legend:
                    X: '#'
                    ' ': .
                    S: '0'
                    E: '1'
          text/plain:
            schema:
              type: string
            example: |
              2 5
              b0.#.
              .#.B1
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeysRequest'
              examples:
                legend:
                  value:
                    grid:
                    - 0#.1
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /read/break-wall:
    post:
      tags:
      - Read
      summary: Show how a request is read, without solving it
      description: 'Takes what the matching `/solve` route takes, and returns it as clean JSON: row strings with the legend applied, and the options that were given. It needs no start or exit, and ignores `format`.'
      operationId: readBreakWall
      parameters:
      - name: include_path
        in: query
        description: 'Adds `path`, `directions` and `events`, or `blocked.walls`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: max_breaks
        in: query
        description: 'How many walls may be broken. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 4294967295
          minimum: 0
      - name: start
        in: query
        description: 'The cell to start at, not a wall. Default: top left.'
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: 'The cell to reach; a wall costs a break. Default: bottom right.'
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: legend
        in: query
        description: Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.
        required: false
        schema:
          type: string
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BreakWallRequest'
            examples:
              legend:
                value:
                  grid: |
                    -1,17,-1
                    -1,3,-1
                  legend:
                    '-1': .
                    1-40: '#'
          text/plain:
            schema:
              type: string
            example: |
              3 4 2
              0110
              0110
              0110
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BreakWallRequest'
              examples:
                legend:
                  value:
                    grid:
                    - '010'
                    - '010'
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /read/level:
    post:
      tags:
      - Read
      summary: Show how a request is read, without solving it
      description: |-
        Takes what `/solve/level` takes, and returns clean JSON that gives the same answer: the grid with one symbol for
        each tile, a legend for those symbols, and the options that were given. It needs no start or exit, and ignores
        `format`.
      operationId: readLevel
      parameters:
      - name: legend
        in: query
        description: Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`. It may name up to 64 items and 16 switches.
        required: false
        schema:
          type: string
      - name: include_path
        in: query
        description: 'Adds `path`, `directions` and `events`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: turn_cost
        in: query
        description: |-
          What a quarter turn between two moves costs. 45° costs half of it, and turning back twice as much. A
          jump does not turn. Default: 0.
        required: false
        schema:
          type: number
          format: double
          maximum: 65535
          minimum: 0
      - name: facing
        in: query
        description: The heading before the first move, for `turn_cost`. Without it the first move turns for free.
        required: false
        schema:
          $ref: '#/components/schemas/Facing'
      - name: start
        in: query
        description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: goal
        in: query
        description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        required: false
        schema:
          $ref: '#/components/schemas/Cell'
        explode: false
      - name: inventory
        in: query
        description: How many of each item the player starts with. The legend must name the item.
        required: false
        schema:
          type: string
      - name: diagonal
        in: query
        description: |-
          When a diagonal move is allowed: `never` (the default), `always`, or if one or both of the two cells beside it are
          open. A side cell is open unless it is a wall, a door, a gate or one-way, or lies behind a thin wall. For a
          Moving AI map of `type octile` the default is `both_sides_open`.
        required: false
        schema:
          $ref: '#/components/schemas/Diagonal'
      - name: diagonal_cost
        in: query
        description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
        required: false
        schema:
          type: number
          format: double
          maximum: 2
          minimum: 1
      - name: coordinates
        in: query
        description: |-
          How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
          is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
        required: false
        schema:
          $ref: '#/components/schemas/Coordinates'
      - name: allow_unused
        in: query
        description: |-
          Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
          has. Default: false.
        required: false
        schema:
          type: boolean
      - name: in_walls
        in: query
        description: |-
          For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
          and `shut` keeps them, so that the thing is never reached.
        required: false
        schema:
          $ref: '#/components/schemas/InWalls'
      - name: read_as
        in: query
        description: |-
          For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
          enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
          in doubt, it is an error.
        required: false
        schema:
          $ref: '#/components/schemas/ReadAs'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevelRequest'
            examples:
              legend:
                value:
                  grid: |
                    40,-1,7
                    50,51,41
                  legend:
                    '-1': floor
                    0-39: wall
                    '40': start
                    '41': exit
                    '50':
                      gives: key
                    '51':
                      spends: key
          text/plain:
            schema:
              type: string
            example: |
              2 3
              S#E
              ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MazeFiles'
        required: true
      responses:
        '200':
          description: The request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LevelRequest'
              examples:
                legend:
                  value:
                    grid:
                    - S.#
                    - abE
                    legend:
                      a:
                        gives: key
                      b:
                        spends: key
        '400':
          $ref: '#/components/responses/Error400'
        '408':
          $ref: '#/components/responses/Error408'
        '413':
          $ref: '#/components/responses/Error413'
        '422':
          $ref: '#/components/responses/Error422'
        '500':
          $ref: '#/components/responses/Error500'
        '503':
          $ref: '#/components/responses/Error503'
  /healthz:
    get:
      tags:
      - Service
      summary: Check that the service is up
      operationId: health
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
                version: 0.1.0
        '405':
          $ref: '#/components/responses/Error405'
  /metrics:
    get:
      tags:
      - Service
      summary: Get metrics for Prometheus
      operationId: metrics
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              example: |
                maze_searches_running 0
        '405':
          $ref: '#/components/responses/Error405'
  /openapi.yaml:
    get:
      tags:
      - Service
      summary: Get this document
      operationId: openapi
      responses:
        '200':
          description: OK
          content:
            application/yaml:
              example: |
                openapi: 3.1.0
        '405':
          $ref: '#/components/responses/Error405'
components:
  schemas:
    AuditAnswer:
      allOf:
      - $ref: '#/components/schemas/LevelAnswer'
      - type: object
        properties:
          can_get_stuck:
            type: boolean
            description: Whether some play reaches a state from which the level cannot be finished.
          stuck:
            $ref: '#/components/schemas/Stuck'
          unreachable:
            type: array
            items:
              $ref: '#/components/schemas/Cell'
            description: 'The pickups, doors that spend, targets and exits that no play enters: the first 1,000, in reading order.'
          optional_pickups:
            type: array
            items:
              $ref: '#/components/schemas/Cell'
            description: |-
              Each pickup that a play can enter and that, alone, could give nothing with the level still finishable. They are
              in reading order.
          optional_items:
            type: array
            items:
              type: string
            description: |-
              The sorted names of the items that can be had and that, alone, could be gone from the inventory and from every
              pickup with the level still finishable.
      description: A cheapest route or why there is none, as from `/solve/level`. The other fields are present if there is a route.
    BreakWallAnswer:
      allOf:
      - $ref: '#/components/schemas/Walk'
      - $ref: '#/components/schemas/Remarks'
      - type: object
        required:
        - distance
        - moves
        - reachable
        properties:
          distance:
            type: integer
            format: int64
            description: Cells on the route, both ends included, as Baekjoon 2206 counts them; -1 with no route.
          moves:
            type: integer
            format: int64
            description: One less than `distance`; -1 with no route.
          reachable:
            type: boolean
            description: Whether there is a route.
          breaks_used:
            type: integer
            description: The fewest walls that a shortest route breaks. Present if there is a route.
            minimum: 0
          blocked:
            $ref: '#/components/schemas/BreakWallBlocked'
      description: A shortest route that breaks the fewest walls, or why there is none.
    BreakWallBlocked:
      type: object
      description: Why a maze of walls has no route. Present if it has none.
      required:
      - summary
      - breaks_needed
      properties:
        summary:
          type: string
          description: One sentence for a person.
        breaks_needed:
          type: integer
          description: The smallest `max_breaks` that gives a route.
          minimum: 0
        walls:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: 'With `include_path`: that many walls whose removal opens a route, in that route''s order.'
    BreakWallCheckRequest:
      type: object
      required:
      - grid
      properties:
        grid:
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type:
                - string
                - integer
                - boolean
          - type: string
          description: 'Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set apart by commas, semicolons, tabs or spaces, and may have a judge''s size line: `rows cols`, `cols rows` or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, a printed array or, on a level, a maze drawn with `+--+`.'
        directions:
          $ref: '#/components/schemas/GivenDirections'
        path:
          $ref: '#/components/schemas/GivenPath'
        no_route:
          type: boolean
          description: Grades the claim that the maze has no route, in place of a route. It is optimal if it is right.
        on_illegal:
          $ref: '#/components/schemas/OnIllegal'
        max_breaks:
          type: integer
          format: int64
          description: 'How many walls may be broken. Default: 1.'
          maximum: 4294967295
          minimum: 0
        start:
          $ref: '#/components/schemas/Cell'
          description: 'The cell to start at, not a wall. Default: top left.'
        goal:
          $ref: '#/components/schemas/Cell'
          description: 'The cell to reach; a wall costs a break. Default: bottom right.'
        legend:
          $ref: '#/components/schemas/SymbolLegend'
        coordinates:
          $ref: '#/components/schemas/Coordinates'
        allow_unused:
          type: boolean
          description: |-
            Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            has. Default: false.
        in_walls:
          $ref: '#/components/schemas/InWalls'
        read_as:
          $ref: '#/components/schemas/ReadAs'
      additionalProperties: false
    BreakWallRequest:
      type: object
      required:
      - grid
      properties:
        grid:
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type:
                - string
                - integer
                - boolean
          - type: string
          description: 'Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set apart by commas, semicolons, tabs or spaces, and may have a judge''s size line: `rows cols`, `cols rows` or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, a printed array or, on a level, a maze drawn with `+--+`.'
        include_path:
          type: boolean
          description: 'Adds `path`, `directions` and `events`, or `blocked.walls`. Default: false.'
        max_breaks:
          type: integer
          format: int64
          description: 'How many walls may be broken. Default: 1.'
          maximum: 4294967295
          minimum: 0
        start:
          $ref: '#/components/schemas/Cell'
          description: 'The cell to start at, not a wall. Default: top left.'
        goal:
          $ref: '#/components/schemas/Cell'
          description: 'The cell to reach; a wall costs a break. Default: bottom right.'
        legend:
          $ref: '#/components/schemas/SymbolLegend'
        coordinates:
          $ref: '#/components/schemas/Coordinates'
        allow_unused:
          type: boolean
          description: |-
            Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            has. Default: false.
        in_walls:
          $ref: '#/components/schemas/InWalls'
        read_as:
          $ref: '#/components/schemas/ReadAs'
      additionalProperties: false
    Cell:
      type: array
      items:
        type: integer
        minimum: 0
      description: '`[row, col]`, or `[x, y]` if `coordinates` is `xy`. Both count from 0 at the top left.'
      maxItems: 2
      minItems: 2
    CheckAnswer:
      allOf:
      - $ref: '#/components/schemas/Remarks'
      - type: object
        required:
        - optimal
        - legal
        - finished
        - moves
        - cost
        - best_cost
        - efficiency
        - summary
        properties:
          optimal:
            type: boolean
            description: The route is legal, finished, and as cheap as any; or `no_route` is right.
          legal:
            type: boolean
            description: Every move obeys the rules.
          finished:
            type: boolean
            description: The replayed part ends the maze.
          moves:
            type: integer
            description: How many moves the replayed part has.
            minimum: 0
          cost:
            type: number
            format: double
            description: What the replayed part costs.
          best_cost:
            type: number
            format: double
            description: The least cost of any route; -1 if there is none.
          efficiency:
            type: number
            format: double
            description: |-
              1 if optimal; else `best_cost` over `cost` if finished; else 0. Its mean over many routes is SPL, success weighted
              by path length.
          first_detour:
            $ref: '#/components/schemas/FirstDetour'
          first_illegal:
            $ref: '#/components/schemas/FirstIllegal'
          summary:
            type: string
            description: The same for a person. It counts moves from 1.
      description: |-
        The grade of a route. It is replayed up to its first illegal move, unless `on_illegal` is `stay`. On keys
        and break-wall each move costs 1.
    Coordinates:
      type: string
      description: |-
        How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
        is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
      enum:
      - row_col
      - xy
    Diagonal:
      type: string
      description: |-
        When a diagonal move is allowed: `never` (the default), `always`, or if one or both of the two cells beside it are
        open. A side cell is open unless it is a wall, a door, a gate or one-way, or lies behind a thin wall. For a
        Moving AI map of `type octile` the default is `both_sides_open`.
      enum:
      - never
      - always
      - one_side_open
      - both_sides_open
    Direction:
      type: string
      description: |-
        `from_start` (the default) is the cost from the nearest start to each cell. `to_exit` is the cost from each cell to
        the nearest exit, with the move to take.
      enum:
      - from_start
      - to_exit
    DistancesAnswer:
      allOf:
      - $ref: '#/components/schemas/Remarks'
      - type: object
        required:
        - distances
        properties:
          distances:
            type: array
            items:
              type: array
              items:
                type: number
                format: double
            description: An array for each row. A wall or a cell out of reach has -1. Without diagonals the costs are integers.
          next:
            type: array
            items:
              type: string
            description: |-
              With `to_exit`: a string for each row, with the first move of a cheapest route from each cell, as in
              `directions`. An exit has `*`, and a cell whose distance is -1 has `#`.
      description: The least cost for every cell.
    DistancesRequest:
      type: object
      required:
      - grid
      properties:
        grid:
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type:
                - string
                - integer
                - boolean
          - type: string
          description: 'Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set apart by commas, semicolons, tabs or spaces, and may have a judge''s size line: `rows cols`, `cols rows` or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, a printed array or, on a level, a maze drawn with `+--+`.'
        legend:
          $ref: '#/components/schemas/Legend'
        direction:
          $ref: '#/components/schemas/Direction'
        max_cost:
          type: number
          format: double
          description: 'A cell that costs more than this counts as out of reach. Default: no limit.'
          minimum: 0
        start:
          $ref: '#/components/schemas/Cell'
          description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        goal:
          $ref: '#/components/schemas/Cell'
          description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        inventory:
          $ref: '#/components/schemas/Inventory'
        diagonal:
          $ref: '#/components/schemas/Diagonal'
        diagonal_cost:
          type: number
          format: double
          description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
          maximum: 2
          minimum: 1
        coordinates:
          $ref: '#/components/schemas/Coordinates'
        allow_unused:
          type: boolean
          description: |-
            Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            has. Default: false.
        in_walls:
          $ref: '#/components/schemas/InWalls'
        read_as:
          $ref: '#/components/schemas/ReadAs'
      additionalProperties: false
    Event:
      type: object
      description: A key not yet held is gained, a door cell is first entered, or a wall is broken.
      required:
      - step
      - kind
      - cell
      properties:
        step:
          type: integer
          description: Its place in `path`.
          minimum: 0
        kind:
          type: string
          description: '`key`, `door` or `break`. Later releases may add kinds.'
        key:
          type: string
          description: The key's lower-case letter, for a key or a door.
        cell:
          $ref: '#/components/schemas/Cell'
    Facing:
      type: string
      description: The heading before the first move, for `turn_cost`. Without it the first move turns for free.
      enum:
      - U
      - D
      - L
      - R
    FirstDetour:
      type: object
      description: The first legal move after which `best_cost` can no longer be met. Left out if there is none, or no route at all.
      required:
      - step
      - cell
      - better
      properties:
        step:
          type: integer
          description: How many moves come before it.
          minimum: 0
        cell:
          $ref: '#/components/schemas/Cell'
          description: The cell that it leaves.
        better:
          type: string
          description: A move from there that keeps to a best route, as in `directions`.
    FirstIllegal:
      type: object
      description: The first move that breaks the rules. Left out if there is none.
      required:
      - step
      - cell
      - reason
      properties:
        step:
          type: integer
          description: How many moves come before it.
          minimum: 0
        cell:
          $ref: '#/components/schemas/Cell'
          description: The cell that it leaves.
        reason:
          type: string
          description: |-
            `outside`; `wall`, also a thin one or with no breaks left; `locked`, also a shut gate; `one_way`; `forced`, if a
            slide or a warp leaves only another move; `corner`, if the side cells forbid a diagonal; `no_such_move`; or
            `finished`, if the maze had ended. Later releases may add reasons.
    Format:
      type: string
      description: |-
        `json` (the default); `text`, for a terminal; or `svg`, a picture of up to 1,048,576 cells. The text of a route is
        its distance alone, or with `include_path` a drawing. Errors are always JSON.
      enum:
      - json
      - text
      - svg
    GivenDirections:
      oneOf:
      - type: string
      - type: array
        items:
          type: string
      description: 'The route to check, as moves in a string or a list of strings: words (`right, down` or `east south`), runs (`R2 D1`), or a character for each move. Those are arrows; N, E, S and W; or U, D, L and R, with 7, 9, 1 and 3 for diagonals as on a numeric keypad, and J for a jump. Give this, `path` or `no_route`.'
    GivenPath:
      oneOf:
      - type: array
        items:
          type: array
          items:
            type: integer
          maxItems: 2
          minItems: 2
        minItems: 1
      - type: string
      description: 'The route to check, as cells that begin with the start: an array, or text such as `(0,0) -> (0,1)`. A step between the two ends of a portal, or from a warp to its landing, is a jump. Give this, `directions` or `no_route`.'
    Health:
      type: object
      required:
      - status
      - version
      properties:
        status:
          $ref: '#/components/schemas/HealthStatus'
        version:
          type: string
    HealthStatus:
      type: string
      enum:
      - ok
    InWalls:
      type: string
      description: |-
        For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
        and `shut` keeps them, so that the thing is never reached.
      enum:
      - open
      - shut
    Inventory:
      type: object
      description: How many of each item the player starts with. The legend must name the item.
      additionalProperties:
        type: integer
        format: int64
        maximum: 4294967295
        minimum: 0
      examples:
      - bomb: 3
    ItemCounts:
      type: object
      description: The names of items, each with a count.
      additionalProperties:
        type: integer
        maximum: 65535
        minimum: 1
      examples:
      - gem: 3
      minProperties: 1
    KeysAnswer:
      allOf:
      - $ref: '#/components/schemas/Walk'
      - $ref: '#/components/schemas/Remarks'
      - type: object
        required:
        - distance
        - moves
        - reachable
        properties:
          distance:
            type: integer
            format: int64
            description: Moves, as Baekjoon 1194 counts them; -1 with no route.
          moves:
            type: integer
            format: int64
            description: The same as `distance`.
          reachable:
            type: boolean
            description: Whether there is a route.
          blocked:
            $ref: '#/components/schemas/KeysBlocked'
      description: A shortest route through a maze with keys, or why there is none.
    KeysBlocked:
      type: object
      description: Why a maze with keys has no route. Present if it has none.
      required:
      - summary
      - keys_found
      - keys_unreachable
      - locked_doors
      - locked_doors_total
      properties:
        summary:
          type: string
          description: One sentence for a person.
        keys_found:
          type: array
          items:
            type: string
          description: The letters that can be collected, sorted.
        keys_unreachable:
          type: array
          items:
            type: string
          description: The letters that lie in the maze but cannot be collected, sorted.
        locked_doors:
          type: array
          items:
            $ref: '#/components/schemas/LockedDoor'
          description: 'The doors that border the reachable area and stay shut: the first 100, in reading order.'
        locked_doors_total:
          type: integer
          description: How many such doors there are.
          minimum: 0
    KeysCheckRequest:
      type: object
      required:
      - grid
      properties:
        grid:
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type:
                - string
                - integer
                - boolean
          - type: string
          description: 'Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set apart by commas, semicolons, tabs or spaces, and may have a judge''s size line: `rows cols`, `cols rows` or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, a printed array or, on a level, a maze drawn with `+--+`.'
        directions:
          $ref: '#/components/schemas/GivenDirections'
        path:
          $ref: '#/components/schemas/GivenPath'
        no_route:
          type: boolean
          description: Grades the claim that the maze has no route, in place of a route. It is optimal if it is right.
        on_illegal:
          $ref: '#/components/schemas/OnIllegal'
        objective:
          $ref: '#/components/schemas/Objective'
        start:
          $ref: '#/components/schemas/Cell'
          description: The cell to start at; the grid's own start becomes floor.
        goal:
          $ref: '#/components/schemas/Cell'
          description: The cell to reach; the grid's own exits become floor.
        legend:
          $ref: '#/components/schemas/SymbolLegend'
        coordinates:
          $ref: '#/components/schemas/Coordinates'
        allow_unused:
          type: boolean
          description: |-
            Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            has. Default: false.
        in_walls:
          $ref: '#/components/schemas/InWalls'
        read_as:
          $ref: '#/components/schemas/ReadAs'
      additionalProperties: false
    KeysRequest:
      type: object
      required:
      - grid
      properties:
        grid:
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type:
                - string
                - integer
                - boolean
          - type: string
          description: 'Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set apart by commas, semicolons, tabs or spaces, and may have a judge''s size line: `rows cols`, `cols rows` or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, a printed array or, on a level, a maze drawn with `+--+`.'
        include_path:
          type: boolean
          description: 'Adds `path`, `directions` and `events`. Default: false.'
        objective:
          $ref: '#/components/schemas/Objective'
        start:
          $ref: '#/components/schemas/Cell'
          description: The cell to start at; the grid's own start becomes floor.
        goal:
          $ref: '#/components/schemas/Cell'
          description: The cell to reach; the grid's own exits become floor.
        legend:
          $ref: '#/components/schemas/SymbolLegend'
        coordinates:
          $ref: '#/components/schemas/Coordinates'
        allow_unused:
          type: boolean
          description: |-
            Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            has. Default: false.
        in_walls:
          $ref: '#/components/schemas/InWalls'
        read_as:
          $ref: '#/components/schemas/ReadAs'
      additionalProperties: false
    Legend:
      type: object
      description: Says which tile each of your symbols is. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`. It may name up to 64 items and 16 switches.
      additionalProperties:
        anyOf:
        - $ref: '#/components/schemas/TileWord'
        - $ref: '#/components/schemas/Tile'
      examples:
      - k:
          gives: key
        D:
          spends: key
    LevelAnswer:
      allOf:
      - $ref: '#/components/schemas/LevelWalk'
      - $ref: '#/components/schemas/Remarks'
      - type: object
        required:
        - distance
        - moves
        - reachable
        properties:
          distance:
            type: number
            format: double
            description: The least total cost; -1 with no route. With no diagonals and a whole `turn_cost` it is an integer.
          moves:
            type: integer
            format: int64
            description: The moves of one cheapest route; -1 with no route.
          reachable:
            type: boolean
            description: Whether there is a route.
          blocked:
            $ref: '#/components/schemas/LevelBlocked'
      description: A cheapest route through a level, or why there is none.
    LevelBlocked:
      type: object
      description: Why a level cannot be finished. Present if it cannot. A play is any legal sequence of moves from the start.
      required:
      - summary
      properties:
        summary:
          type: string
          description: One or two sentences for a level designer.
        unreachable:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: |-
            The pickups, doors that spend, targets and exits that no play enters: the first 1,000, in reading order. Left
            out if there are too many plays to tell.
        nearest:
          $ref: '#/components/schemas/Cell'
          description: |-
            Of the cells that a play can enter, the one fewest rows plus columns from an exit. Left out with `unreachable`,
            and if there is no exit.
    LevelCheckRequest:
      type: object
      required:
      - grid
      properties:
        grid:
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type:
                - string
                - integer
                - boolean
          - type: string
          description: 'Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set apart by commas, semicolons, tabs or spaces, and may have a judge''s size line: `rows cols`, `cols rows` or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, a printed array or, on a level, a maze drawn with `+--+`.'
        legend:
          $ref: '#/components/schemas/Legend'
        directions:
          $ref: '#/components/schemas/GivenDirections'
        path:
          $ref: '#/components/schemas/GivenPath'
        no_route:
          type: boolean
          description: Grades the claim that the maze has no route, in place of a route. It is optimal if it is right.
        on_illegal:
          $ref: '#/components/schemas/OnIllegal'
        turn_cost:
          type: number
          format: double
          description: |-
            What a quarter turn between two moves costs. 45° costs half of it, and turning back twice as much. A
            jump does not turn. Default: 0.
          maximum: 65535
          minimum: 0
        facing:
          $ref: '#/components/schemas/Facing'
        start:
          $ref: '#/components/schemas/Cell'
          description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        goal:
          $ref: '#/components/schemas/Cell'
          description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        inventory:
          $ref: '#/components/schemas/Inventory'
        diagonal:
          $ref: '#/components/schemas/Diagonal'
        diagonal_cost:
          type: number
          format: double
          description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
          maximum: 2
          minimum: 1
        coordinates:
          $ref: '#/components/schemas/Coordinates'
        allow_unused:
          type: boolean
          description: |-
            Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            has. Default: false.
        in_walls:
          $ref: '#/components/schemas/InWalls'
        read_as:
          $ref: '#/components/schemas/ReadAs'
      additionalProperties: false
    LevelEvent:
      type: object
      description: |-
        A jump arrives; a door that spends, a pickup or a target is first entered; or a switch flips. Within a step they come
        in that order, with an event for each item.
      required:
      - step
      - kind
      - cell
      properties:
        step:
          type: integer
          description: Its place in `path`.
          minimum: 0
        kind:
          type: string
          description: '`jump`, `open`, `pickup`, `target` or `toggle`. Later releases may add kinds.'
        item:
          type: string
          description: 'For `pickup` and `open`: the item that is picked up or spent.'
        count:
          type: integer
          format: int32
          description: How many of the item, if more than one.
          minimum: 0
        switch:
          type: string
          description: 'For `toggle`: the switch that flips.'
        on:
          type: boolean
          description: 'For `toggle`: whether that switch is now on.'
        cell:
          $ref: '#/components/schemas/Cell'
    LevelRequest:
      type: object
      required:
      - grid
      properties:
        grid:
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type:
                - string
                - integer
                - boolean
          - type: string
          description: 'Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or set apart by commas, semicolons, tabs or spaces, and may have a judge''s size line: `rows cols`, `cols rows` or, on break-wall, `rows cols max_breaks`. It may also be a Tiled map, a Moving AI map, a printed array or, on a level, a maze drawn with `+--+`.'
        legend:
          $ref: '#/components/schemas/Legend'
        include_path:
          type: boolean
          description: 'Adds `path`, `directions` and `events`. Default: false.'
        turn_cost:
          type: number
          format: double
          description: |-
            What a quarter turn between two moves costs. 45° costs half of it, and turning back twice as much. A
            jump does not turn. Default: 0.
          maximum: 65535
          minimum: 0
        facing:
          $ref: '#/components/schemas/Facing'
        start:
          $ref: '#/components/schemas/Cell'
          description: The cell to start at. It keeps its tile, and the grid's own starts become floor.
        goal:
          $ref: '#/components/schemas/Cell'
          description: The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
        inventory:
          $ref: '#/components/schemas/Inventory'
        diagonal:
          $ref: '#/components/schemas/Diagonal'
        diagonal_cost:
          type: number
          format: double
          description: 'A diagonal move costs this many times what a straight one does. Default: the square root of 2.'
          maximum: 2
          minimum: 1
        coordinates:
          $ref: '#/components/schemas/Coordinates'
        allow_unused:
          type: boolean
          description: |-
            Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            has. Default: false.
        in_walls:
          $ref: '#/components/schemas/InWalls'
        read_as:
          $ref: '#/components/schemas/ReadAs'
      additionalProperties: false
    LevelWalk:
      type: object
      description: Present with `include_path`, if there is a route.
      properties:
        path:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: '`moves + 1` cells, the start first.'
        directions:
          type: string
          description: 'For each move: U, D, L or R; a diagonal as on a numeric keypad, 7, 9, 1 or 3; or J for a jump.'
          pattern: ^[UDLR7913J]*$
        events:
          type: array
          items:
            $ref: '#/components/schemas/LevelEvent'
          description: What happens on the way, in order.
    LockedDoor:
      type: object
      required:
      - key
      - cell
      properties:
        key:
          type: string
          description: The lower-case letter of the key that would open it.
        cell:
          $ref: '#/components/schemas/Cell'
    LosingWalk:
      type: object
      description: A play from the start. Its last move is the one that loses.
      required:
      - path
      - directions
      - events
      properties:
        path:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The start, and then the cell that each move enters.
        directions:
          type: string
          description: A character for each move, as in the route's `directions`.
          pattern: ^[UDLR7913J]*$
        events:
          type: array
          items:
            $ref: '#/components/schemas/LevelEvent'
          description: What happens on the way, in order.
    Objective:
      type: string
      description: '`exit` (the default) ends at the nearest exit; `all_keys` ends on holding every key letter.'
      enum:
      - exit
      - all_keys
    OnIllegal:
      type: string
      description: |-
        What an illegal move does: `stop` (the default) ends the replay; `stay` wastes the move, which then changes nothing
        and adds 1 to `moves` and to `cost`. In a `path`, only a repeated cell is wasted so.
      enum:
      - stop
      - stay
    OneWay:
      type: string
      description: The only move by which the tile may be entered and left.
      enum:
      - U
      - D
      - L
      - R
    Picture:
      type: object
      description: 'For a picture with several pixels to a cell: where the grid begins and how large a cell is, in pixels.'
      required:
      - left
      - top
      - cell_width
      - cell_height
      properties:
        left:
          type: number
          format: double
        top:
          type: number
          format: double
        cell_width:
          type: number
          format: double
        cell_height:
          type: number
          format: double
    Problem:
      type: object
      description: An error, as in RFC 9457.
      required:
      - type
      - title
      - status
      - code
      - detail
      properties:
        type:
          type: string
          description: A link to the description of `code`, on the service's own `/docs`.
        title:
          type: string
          description: The kind of error, for a person.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        code:
          type: string
          description: The kind of error, for a program. Later releases may add codes.
        field:
          type: string
          description: The field or query parameter at fault.
        cell:
          type: array
          items:
            type: integer
            minimum: 0
          description: The cell at fault, in the order of `coordinates`.
          maxItems: 2
          minItems: 2
        text_line:
          type: integer
          description: The line at fault, counted from 1. In a `grid` that is one string, it counts that string's lines.
          minimum: 0
        detail:
          type: string
          description: What is wrong, where, and what to do.
        symbols:
          type: array
          items:
            $ref: '#/components/schemas/Symbol'
          description: 'If the request has no legend and may need one: the first 200 distinct symbols of its grid.'
    ReadAs:
      type: string
      description: |-
        For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
        enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
        in doubt, it is an error.
      enum:
      - pixels
      - cells
    Remarks:
      type: object
      description: Where the grid lies in the file that it was read from. Each field is left out if there is nothing to say.
      properties:
        origin:
          type: array
          items:
            type: integer
            format: int64
          description: 'For an infinite Tiled map: the map''s cell that is the grid''s `[0, 0]`, in the order of `coordinates`.'
          maxItems: 2
          minItems: 2
        picture:
          $ref: '#/components/schemas/Picture'
    Stuck:
      allOf:
      - $ref: '#/components/schemas/LosingWalk'
      - type: object
        required:
        - summary
        properties:
          summary:
            type: string
            description: One sentence that names the move that loses.
      description: How a player gets stuck. Present if one can, whatever `include_path` says.
    Symbol:
      type: object
      description: Something in a grid that a legend can name.
      required:
      - key
      - kind
      properties:
        key:
          type: string
          description: The key that names it in a legend.
        kind:
          type: string
          description: |-
            `character`, `number` or `colour`; in a Tiled map also `layer`, `class`, `property` or `object`. Later releases
            may add kinds.
    SymbolLegend:
      type: object
      description: Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as `1-40`, `other`, or `""` for an empty cell. For a Tiled map it may be a name, and for a picture a colour such as `#ff0000`.
      additionalProperties:
        type: string
        maxLength: 1
        minLength: 1
      examples:
      - X: '#'
        other: .
    Tile:
      type: object
      description: One or more rules, which hold together. It has at most one of `one_way`, `portal`, `warps_to` and `landing`. On entering it, its locks are tested first. Then it is paid for, it gives, and it toggles.
      properties:
        cost:
          type: integer
          description: 'What entering it costs. Default: 1.'
          maximum: 65535
          minimum: 0
        start:
          type: boolean
          description: It is the start.
        exit:
          type: boolean
          description: It is an exit.
        target:
          type: boolean
          description: It must be visited before the level ends.
        gives:
          anyOf:
          - type: string
            maxLength: 64
            minLength: 1
          - $ref: '#/components/schemas/ItemCounts'
          description: Adds this item, or these, the first time that it is entered.
        needs:
          anyOf:
          - type: string
            maxLength: 64
            minLength: 1
          - $ref: '#/components/schemas/ItemCounts'
          description: May be entered only while holding this item, or these, which are kept.
        spends:
          anyOf:
          - type: string
            maxLength: 64
            minLength: 1
          - $ref: '#/components/schemas/ItemCounts'
          description: Takes this item, or these, the first time that it is entered, and then stays open.
        joined:
          type: boolean
          description: Cells of this key that touch side by side are one door, which is paid for once. It goes with `spends`, and with neither `gives` nor `target`.
        part_of:
          type: string
          description: 'With `joined`: keys with this same name count as one, so that a door''s cells may differ. They spend the same.'
          maxLength: 64
          minLength: 1
        walls:
          type: string
          description: The sides that have a thin wall, such as `UL`. No move crosses one, in either direction.
          pattern: ^[UDLR]*$
        one_way:
          $ref: '#/components/schemas/OneWay'
        ice:
          type: boolean
          description: A player who walks onto it must make the same move again, if that is legal.
        portal:
          type: string
          description: One of the two ends of this portal. A jump to the other is an optional move.
          maxLength: 64
          minLength: 1
        warps_to:
          type: string
          description: The player must jump to the one cell with this `landing`. There is no way back.
          maxLength: 64
          minLength: 1
        landing:
          type: string
          description: Warps to this name arrive here.
          maxLength: 64
          minLength: 1
        toggles:
          type: string
          description: Flips this switch each time that it is entered. Switches begin off.
          maxLength: 64
          minLength: 1
        open_when:
          type: string
          description: May be entered only while this switch is on. Some tile must toggle it.
          maxLength: 64
          minLength: 1
        shut_when:
          type: string
          description: May be entered only while this switch is off. Some tile must toggle it.
          maxLength: 64
          minLength: 1
      additionalProperties: false
      minProperties: 1
    TileWord:
      type: string
      description: 'A tile with at most one rule. `cost` is for numbers up to 65,535: floor that costs its number.'
      enum:
      - floor
      - wall
      - start
      - exit
      - target
      - ice
      - cost
    Walk:
      type: object
      description: Present with `include_path`, if there is a route.
      properties:
        path:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: '`moves + 1` cells, the start first.'
        directions:
          type: string
          description: One of U, D, L and R for each move.
          pattern: ^[UDLR]*$
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happens on the way, in order.
    MazeFiles:
      type: object
      required:
      - file
      properties:
        file:
          type: array
          items:
            type: string
            format: binary
          description: One maze in any format, and the tilesets and templates that it refers to.
  responses:
    Error400:
      description: '- `malformed_body`: The body is empty, damaged, in no known format, text without a line break, or a form without exactly one maze.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#malformed_body
            title: Malformed body
            status: 400
            code: malformed_body
            detail: The body is empty, damaged, in no known format, text without a line break, or a form without exactly one maze.
    Error404:
      description: '- `not_found`: There is no such route.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#not_found
            title: Not found
            status: 404
            code: not_found
            detail: There is no such route.
    Error405:
      description: '- `method_not_allowed`: The route takes another method; `Allow` names it.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#method_not_allowed
            title: Method not allowed
            status: 405
            code: method_not_allowed
            detail: The route takes another method; `Allow` names it.
    Error408:
      description: '- `request_timeout`: The body stalled or came too slowly.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#request_timeout
            title: Request timeout
            status: 408
            code: request_timeout
            detail: The body stalled or came too slowly.
    Error413:
      description: |-
        - `body_too_large`: The body is past `--max-body-mib`, or a batch has more than 100,000 requests.
        - `grid_too_large`: The grid is past `--max-cells`, or past 1,048,576 cells for an SVG.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#body_too_large
            title: Body too large
            status: 413
            code: body_too_large
            detail: The body is past `--max-body-mib`, or a batch has more than 100,000 requests.
    Error422:
      description: |-
        - `invalid_field`: A field or parameter is missing, unknown, repeated, or of the wrong type or range; or the legend does not fit the file, a tileset is missing, or an option must say how to read the file.
        - `conflicting_options`: Two sources give an option different values, `goal` comes with `all_keys`, or `path` with `directions`.
        - `empty_grid`: The grid has no cells.
        - `size_mismatch`: The rows disagree with the size line.
        - `ragged_grid`: The rows differ in length.
        - `unknown_symbol`: A cell or a colour is no symbol of this puzzle or of the legend, or its meaning is in doubt.
        - `missing_start`: The maze has no start.
        - `multiple_starts`: The maze has more than one start.
        - `missing_exit`: A keys maze has no exit, or a level neither an exit nor a target.
        - `out_of_bounds`: `start` or `goal` lies outside the grid, or a start, an exit or a target outside its Tiled map.
        - `start_on_wall`: The start is a wall, a door or a shut gate.
        - `too_complex`: The search or its answer would outgrow the memory budget even on an idle service.
        - `solve_timeout`: The search ran for `--solve-timeout-ms`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#invalid_field
            title: Invalid field
            status: 422
            code: invalid_field
            detail: A field or parameter is missing, unknown, repeated, or of the wrong type or range; or the legend does not fit the file, a tileset is missing, or an option must say how to read the file.
    Error500:
      description: '- `internal`: A bug. The service lives on.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#internal
            title: Internal
            status: 500
            code: internal
            detail: A bug. The service lives on.
    Error503:
      description: '- `overloaded`: No memory or worker is free. Try again after `Retry-After` seconds.'
      headers:
        Retry-After:
          schema:
            type: integer
          description: Seconds to wait.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: /docs#overloaded
            title: Overloaded
            status: 503
            code: overloaded
            detail: No memory or worker is free. Try again after `Retry-After` seconds.
