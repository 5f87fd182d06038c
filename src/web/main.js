// Starts the playground. state/store.js holds what it shows; each module here binds one part of the page.

import { setUpBoard } from "./board/board.js";
import { setUpExporting } from "./files/exporting.js";
import { setUpImporting } from "./files/importing.js";
import { setUpPreviewDialog } from "./files/preview-dialog.js";
import { setUpVerdict } from "./panels/answer-panel.js";
import { setUpCaption } from "./panels/caption.js";
import { setUpMazeList } from "./panels/maze-list.js";
import { setUpMazePicker } from "./panels/maze-picker.js";
import { setUpPlayer } from "./panels/player.js";
import { setUpSettings } from "./panels/settings.js";
import { setUpAddress } from "./state/address.js";
import { setUpAutosave } from "./state/autosave.js";
import { askOnEachEdit } from "./state/replies.js";
import { setUpShownRoute } from "./state/shown-route.js";
import { setUpKeyboard } from "./tools/keyboard.js";
import { setUpPointer } from "./tools/pointer.js";
import { setUpToolOptions } from "./tools/tool-options.js";
import { setUpToolbar } from "./tools/toolbar.js";
import { setUpUndo } from "./tools/undo.js";
import { setUpWalk } from "./tools/walk.js";
import { guardAgainstDoubleClicks } from "./ui/double-click.js";

// Watchers run in this order. These come first, since the others draw what they decide.
setUpAutosave();
setUpWalk();
askOnEachEdit();
setUpShownRoute();

setUpBoard();
setUpCaption();
setUpToolbar();
setUpUndo();
setUpToolOptions();
setUpPointer();
setUpKeyboard();
setUpMazePicker();
setUpMazeList();
setUpSettings();
setUpPlayer();
setUpVerdict();
setUpImporting();
setUpPreviewDialog();
setUpExporting();
guardAgainstDoubleClicks();

// After Back, a browser would fill the controls with old values that describe another maze.
for (const control of document.querySelectorAll("input, select")) control.setAttribute("autocomplete", "off");
setUpAddress();
