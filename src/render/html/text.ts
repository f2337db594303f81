import { escapeHtml } from '../../data/text.js';
import { oneLine } from '../words.js';

/** Someone else's words, fit for an element or an attribute. */
export const text = (words: string): string => escapeHtml(oneLine(words));
