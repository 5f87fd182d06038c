// Starts the playground. state.js holds what it shows; each module here binds one part of the page.

import { setUpBoard } from "./board.js";
import { setUpExporting } from "./exporting.js";
import { setUpImporting } from "./importing.js";
import { setUpKeyboard } from "./keyboard.js";
import { setUpPlayer } from "./player.js";
import { setUpPointer } from "./pointer.js";
import { setUpSettings } from "./settings.js";
import { solveOnEachEdit } from "./solving.js";
import { setUpTools } from "./tools.js";
import { setUpVerdict } from "./verdict.js";

setUpBoard();
setUpTools();
setUpPointer();
setUpKeyboard();
setUpSettings();
setUpPlayer();
setUpVerdict();
setUpExporting();
// A share link loads first, or the example's answer would flash by as if it were the link's.
await setUpImporting();
solveOnEachEdit();
