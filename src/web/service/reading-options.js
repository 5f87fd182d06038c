// The service's options for a file that could be read in several ways, as choices for the user.

/** @import {ServiceError} from "./retry.js" */
/** @typedef {{title: string, option: string, value: string}} ReadingChoice */

/** @type {ReadingChoice[]} */
const CHOICES = [
  { title: "A square is a cell", option: "read_as", value: "cells" },
  { title: "A pixel is a cell", option: "read_as", value: "pixels" },
  { title: "Clear such walls", option: "in_walls", value: "open" },
  { title: "Keep such walls", option: "in_walls", value: "shut" },
  { title: "Skip what matches nothing", option: "allow_unused", value: "true" },
];

/** Whether the service's advice names a choice. @param {string} advice @param {ReadingChoice} choice */
const names = (advice, { option, value }) => advice.includes(`${option}=${value}`);

/** Whether a sentence of the service says no more than the choices do. @param {string} sentence */
export const namesAChoice = (sentence) => CHOICES.some((choice) => names(sentence, choice));

/** The choices that would lift a refusal. @param {ServiceError | null} refusal */
export const choicesFor = (refusal) => CHOICES.filter((choice) => names(refusal?.message ?? "", choice));

/**
 * Every value of the options that have been chosen, so that a choice can be changed.
 * @param {Record<string, string>} options
 */
export const choicesBeside = (options) => CHOICES.filter(({ option }) => option in options);
