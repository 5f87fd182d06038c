// The card that says which maze is shown: its puzzle and its name, with New.

import { PUZZLES } from "../model/maze.js";
import { blankOf } from "../model/templates.js";
import { latestOf, rename, show } from "../state/editing.js";
import { library, state, watch } from "../state/store.js";
import { byId, onClick } from "../ui/dom.js";

export const showBlank = () => show(library.open(blankOf(state.maze.puzzle)));

function setUpName() {
  const field = byId("name", HTMLInputElement);
  field.addEventListener("change", () => {
    rename(field.value.trim() || state.name);
    field.value = state.name;
  });
  watch(["shown", "name", "opening"], () => (field.value = state.opening ? "" : state.name));
}

export function setUpMazePicker() {
  for (const puzzle of PUZZLES) {
    const radio = byId(`puzzle-${puzzle}`, HTMLInputElement);
    radio.addEventListener("change", () => show(latestOf(puzzle)));
    watch(["maze", "opening"], () => (radio.checked = !state.opening && state.maze.puzzle === puzzle));
  }
  watch(["maze"], () => (document.body.dataset.puzzle = state.maze.puzzle));
  setUpName();
  onClick("new", showBlank);
}
