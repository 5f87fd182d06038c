// Chooses the route that the board and the player show: the user's walk, a play that loses, or the best route.

/** @import {Route} from "../model/routes.js" */
import { firstMovesOf } from "../model/routes.js";
import { state, update, watch } from "./store.js";

export const showsLosingPlay = () => state.route !== null && state.route === state.audit.value?.stuck;

/** Whether the route was found for an earlier version of the maze. */
export const isRouteStale = () => !state.walk && (showsLosingPlay() ? state.audit : state.solution).waiting;

/** The walk up to its first illegal move, as far as the service has judged it. */
export function legalWalk() {
  const { walk, grade } = state;
  const illegal = grade.waiting ? undefined : grade.value?.first_illegal;
  return walk && illegal ? firstMovesOf(walk, illegal.step) : walk;
}

/** @returns {Route | null} */
function chooseRoute() {
  const { walk, audit, solution, prefersLosingPlay } = state;
  if (walk) return legalWalk();
  if (!solution.value?.path) return null;
  return (prefersLosingPlay && audit.value?.stuck) || /** @type {Route} */ (solution.value);
}

export function setUpShownRoute() {
  watch(["walk", "grade", "audit", "solution", "prefersLosingPlay"], () => {
    const route = chooseRoute();
    if (route !== state.route) update({ route, step: route?.directions.length ?? 0 });
  });
}
