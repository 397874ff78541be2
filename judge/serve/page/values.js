// Values as LeetCode writes them, and where two first differ.

import { html } from './dom.js';

const MOST_CHARACTERS = 1200;

/** @param {Value} value @returns {string} */
export function textOf(value) {
    if (Array.isArray(value)) return `[${value.map(textOf).join(',')}]`;
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/**
 * In the form that the box for typed input takes.
 * @param {ShownProblem} problem @param {Value[]} input
 */
export function inputText({ arguments: names, reads_stdin: readsStdin }, input) {
    if (readsStdin) return String(input[0]);
    return input.map((value, at) => (names ? `${names[at].name} = ` : '') + textOf(value))
        .join(names ? ', ' : '\n');
}

/** @param {Value} one @param {Value} other @returns {number[]} Indices into lists, then into a string. */
export function firstDifference(one, other) {
    const isText = typeof one === 'string' && typeof other === 'string';
    if (!isText && !(Array.isArray(one) && Array.isArray(other))) return [];
    const [left, right] = /** @type {Value[][]} */ ([one, other]);
    let at = 0;
    while (at < left.length && at < right.length && textOf(left[at]) === textOf(right[at])) ++at;
    return isText ? [at] : [at, ...firstDifference(left[at], right[at])];
}

/**
 * Where the part at `path` starts and ends in the value's text; at a closing mark if there is none.
 * @param {Value} value @param {number[]} path @returns {number[]}
 */
function spanOf(value, [at, ...deeper]) {
    if (at === undefined) return [0, textOf(value).length];
    const whole = /** @type {Value[]} */ (value);
    const start = textOf(whole.slice(0, at)).length - 1;
    if (at >= whole.length || !Array.isArray(value)) return [start, start + 1];
    return spanOf(whole[at], deeper).map((offset) => offset + start + (at > 0 ? 1 : 0));
}

/**
 * Its text, cut around the part at `path`, which is marked.
 * @param {Value} value @param {number[]} [path]
 */
export function valueBox(value, path) {
    const text = textOf(value);
    const [start, end] = path ? spanOf(value, path) : [0, 0];
    const from = start > MOST_CHARACTERS / 2 ? start - MOST_CHARACTERS / 6 : 0;
    const to = from + MOST_CHARACTERS;
    return html('pre', { class: 'value' }, from > 0 && '… ', text.slice(from, start),
        end > start && html('mark', {}, text.slice(start, Math.min(end, to))),
        text.slice(Math.min(end, to), to), to < text.length && ' …');
}

/** What a program reads or prints, line for line. @param {Value} text */
export function textBox(text) {
    const whole = String(text);
    return html('pre', { class: 'value' }, whole.slice(0, MOST_CHARACTERS), whole.length > MOST_CHARACTERS && ' …');
}

/** An answer as a person types it. @param {ShownProblem} problem @param {Value} answer */
export function answerText(problem, answer) {
    return problem.reads_stdin ? String(answer) : textOf(answer);
}
