// Starts the playground. state.js holds what it shows; each module here binds one part of the page.

import { setUpAddress } from "./address.js";
import { askOnEachEdit } from "./asking.js";
import { setUpBoard } from "./board.js";
import { setUpCaption } from "./caption.js";
import { guardAgainstDoubleClicks } from "./double-click.js";
import { setUpDrafts } from "./drafts.js";
import { setUpExporting } from "./exporting.js";
import { setUpImporting } from "./importing.js";
import { setUpKeyboard } from "./keyboard.js";
import { setUpPicker } from "./picker.js";
import { setUpPlayer } from "./player.js";
import { setUpPointer } from "./pointer.js";
import { setUpReview } from "./review.js";
import { setUpSettings } from "./settings.js";
import { setUpShownRoute } from "./shown-route.js";
import { setUpToolOptions } from "./tool-options.js";
import { setUpTools } from "./tools.js";
import { setUpVerdict } from "./verdict.js";
import { setUpWalk } from "./walk.js";

// Watchers run in this order. These come first, since the others draw what they decide.
setUpDrafts();
setUpWalk();
askOnEachEdit();
setUpShownRoute();

setUpBoard();
setUpCaption();
setUpTools();
setUpToolOptions();
setUpPointer();
setUpKeyboard();
setUpPicker();
setUpSettings();
setUpPlayer();
setUpVerdict();
setUpImporting();
setUpReview();
setUpExporting();
guardAgainstDoubleClicks();

// After Back, a browser would fill the controls with old values that describe another maze.
for (const control of document.querySelectorAll("input, select")) control.setAttribute("autocomplete", "off");
setUpAddress();
