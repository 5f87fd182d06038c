// A client as a frontend would write it, on types generated from openapi.yaml. It compiles only
// while `grid` is the one required field and the answers and errors are typed.

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";

type Route = "/solve/keys" | "/solve/break-wall" | "/solve/level";
type Request<R extends Route> = NonNullable<paths[R]["post"]["requestBody"]>["content"]["application/json"];

// @ts-expect-error: `grid` is required.
export const keysWithoutGrid: Request<"/solve/keys"> = { include_path: true };
// @ts-expect-error: `grid` is required.
export const breakWallWithoutGrid: Request<"/solve/break-wall"> = { max_breaks: 2 };
// @ts-expect-error: there is no such tile.
export const levelWithLava: Request<"/solve/level"> = { grid: ["SxE"], legend: { x: "lava" } };

// @ts-expect-error: there is no such rule for diagonals.
export const sometimes: components["schemas"]["Diagonal"] = "sometimes";

const shop: components["schemas"]["Tile"] = { spends: { coin: 2 }, gives: "key" };
const legend: components["schemas"]["Legend"] = { s: shop, i: "ice", X: { exit: true, needs: "key" } };

// Naming the media types keeps the text and SVG formats out of the answer's type.
const connect = (baseUrl: string) =>
  createClient<paths, "application/json" | "application/problem+json">({ baseUrl });

export async function solveKeys(baseUrl: string, grid: string[]): Promise<number> {
  const { data, error } = await connect(baseUrl).POST("/solve/keys", { body: { grid } });
  if (error) throw new Error(error.code);
  return data.distance;
}

export async function solveBreakWall(baseUrl: string, grid: number[][]): Promise<number> {
  const { data, error } = await connect(baseUrl).POST("/solve/break-wall", { body: { grid } });
  if (error) throw new Error(error.code);
  return data.distance;
}

export async function solveLevel(baseUrl: string, grid: string[], bombs: number): Promise<string[]> {
  const { data, error } = await connect(baseUrl).POST("/solve/level", {
    body: {
      grid,
      legend: { "%": { spends: "bomb", cost: 2 }, c: "target" },
      inventory: { bomb: bombs },
      diagonal: "both_sides_open",
      include_path: true,
    },
  });
  if (error) throw new Error(error.code);
  return data.blocked ? [data.blocked.summary] : (data.events ?? []).map((event) => event.item ?? event.kind);
}

export async function goShopping(baseUrl: string, grid: string[]): Promise<[number, unknown]> {
  const { data, error } = await connect(baseUrl).POST("/solve/level", {
    params: { query: { coordinates: "xy", include_path: true } },
    body: { grid, legend, inventory: { coin: 2 }, turn_cost: 10, facing: "L" },
  });
  if (error) throw new Error(error.code);
  return [data.distance, data.events?.map((event) => [event.count, event.cell])];
}
