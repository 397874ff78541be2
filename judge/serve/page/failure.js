// What went into a call and what came out.

import { button, download, html } from './dom.js';
import { picture } from './pictures.js';
import { isDisputed } from './ruling.js';
import { firstDifference, inputText, textBox, textOf, valueBox } from './values.js';

/**
 * @typedef {object} Actions What a report can ask of the screen.
 * @property {(text: string) => void} useInput
 * @property {(result: Result) => void} showLine
 * @property {(result: Result, failure: Failure) => void} trace
 * @property {() => void} addReference
 * @property {() => void} editRules
 * @property {() => void} judgeAgain
 * @property {() => void} onSettled
 * @property {import('./help.js').Help} help
 */

const MOST_CALLS = 40;
/** The steps on a longer input would be too many to follow. */
const MOST_TRACED_CHARACTERS = 2000;
/** A request to the server holds 4 MB, in which each quote takes two bytes. */
const MOST_INPUT_CHARACTERS = 2e6;

/** @param {string} title @param {(Child | Child[])[]} content */
function part(title, ...content) {
    return html('section', { class: 'part' }, html('h3', {}, title), ...content);
}

/** @param {string} output */
function printed(output) {
    return output && part('Printed', html('pre', { class: 'value' }, output));
}

/** @param {NodeNumbers | null} numbers @param {Value[]} input @returns {number[] | null} The first and last. */
function nodeRange(numbers, input) {
    return numbers && [numbers.first, Number(input[numbers.argument]) + numbers.offset];
}

/** @param {ShownProblem} problem @param {Value[]} input */
function argumentParts({ arguments: names, node_numbers: numbers, reads_stdin: readsStdin }, input) {
    if (readsStdin) return textBox(input[0]);
    if (!names) return input.map((value) => valueBox(value));
    return html('div', { class: 'parts' }, names.map(({ name, picture: kind }, at) =>
        html('div', { class: 'argument' }, html('code', {}, `${name} =`), valueBox(input[at]),
            picture(kind, input[at], { position: input[input.length - 1], nodes: nodeRange(numbers[at], input) }))));
}

/**
 * A design problem's calls, a row each, up to the one that failed or else the end.
 * @param {Value[]} input @param {[string, Value][]} columns @param {number} wrong
 */
function callTable(input, columns, wrong) {
    const [names, values] = /** @type {Value[][]} */ (input);
    const from = Math.max(0, (wrong < 0 ? names.length : wrong + 3) - MOST_CALLS);
    const cell = (/** @type {string} */ text) => html('td', {}, text.slice(0, 200));
    const rows = names.slice(from, from + MOST_CALLS).map((name, offset) => {
        const at = from + offset;
        const resultOf = (/** @type {Value} */ results) =>
            (Array.isArray(results) && at < results.length ? textOf(results[at]) : '');
        return html('tr', { class: at === wrong ? 'differs' : '' }, cell(String(at + 1)),
            cell(`${name}(${/** @type {Value[]} */ (values[at]).map(textOf).join(', ')})`),
            columns.map(([, results]) => cell(resultOf(results))));
    });
    const heads = ['', 'Call', ...columns.map(([title]) => title)];
    return html('div', { class: 'picture' }, html('table', { class: 'calls' },
        html('tr', {}, heads.map((title) => html('th', {}, title))), rows),
    rows.length < names.length && html('small', { class: 'dim' }, `of ${names.length} calls`));
}

/**
 * @param {ShownProblem} problem @param {Failure} failure @param {Value[]} input @param {HTMLElement} inputPart
 * @param {boolean} isListed Whether the solution is one of `failure.answers`.
 */
function comparison(problem, failure, input, inputPart, isListed) {
    const { expected, actual, cut, call, doubt } = failure;
    // In a dispute its answer may stand among the others, none of which is singled out.
    const hasActual = failure.has_actual && !(isDisputed(failure) && isListed);
    const hasBoth = failure.has_expected && hasActual;
    const path = hasBoth && problem.exact && !problem.reads_stdin ? firstDifference(expected, actual) : undefined;
    const columns = /** @type {[string, Value][]} */ ([['Expected', expected], ['Actual', actual]])
        .filter(([title]) => (title === 'Expected' ? failure.has_expected : hasActual));
    if (!problem.arguments) return [inputPart, callTable(input, columns, (call || 0) - 1)];
    const remark = cut ? 'Only the start of so large an answer is shown.'
        : !hasBoth || doubt || problem.reads_stdin ? ''
            : !path ? 'An answer need not match the expected one exactly, but this one is not right.'
                : path.length > 0 && `The first difference is at ${path.map((at) => `[${at}]`).join('')}.`;
    const answers = html('div', { class: 'parts pair' }, columns.map(([title, value]) =>
        html('section', { class: `part ${title.toLowerCase()}` }, html('h3', {}, title),
            problem.reads_stdin ? textBox(value) : valueBox(value, path), picture(problem.answer_picture, value,
                { other: path && (value === expected ? actual : expected) }))));
    return [html('div', { class: 'parts answers' }, inputPart, answers),
        remark && html('p', { class: 'dim' }, remark)];
}

/**
 * @template {{solution: string | null}} R A result, or a past submission.
 * @param {ShownProblem} problem @param {R} result @param {Failure} failure
 * @param {{useInput: (text: string) => void, showLine: (result: R) => void,
 *     trace?: (result: R, failure: Failure) => void}} actions Only a variant's present code can be traced.
 */
export function failureParts(problem, result, failure, actions) {
    const { input, message, line, after, answers = [] } = failure;
    const cause = (message !== '' || line !== null) && html('div', { class: 'cause' },
        line !== null && button(`Line ${line}`, () => actions.showLine(result), { class: 'small' }),
        html('pre', {}, message));
    if (!input) return [cause];
    const isListed = answers.some(({ solution }) => solution === result.solution);
    const inputPart = part('Input', argumentParts(problem, input));
    const typed = inputText(problem, input);
    inputPart.children[0].append(typed.length <= MOST_INPUT_CHARACTERS
        ? button('Use as my input', () => actions.useInput(typed), { class: 'small' })
        : button('Download', () => download({ name: 'input.txt', text: `Input: ${typed}\n` }), { class: 'small' }));
    const { trace } = actions;
    if (trace && typed.length <= MOST_TRACED_CHARACTERS) {
        inputPart.children[0].append(button('Step through', () => trace(result, failure), { class: 'small' }));
    }
    return [cause,
        after.length > 0 && part('After these calls in the same process', after.slice(0, 10).map((earlier) =>
            html('pre', { class: 'value' }, inputText(problem, earlier).slice(0, 400)))),
        ...comparison(problem, failure, input, inputPart, isListed), printed(failure.stdout),
        (answers.length > 2 || isDisputed(failure)) && part('Every answer',
            html('table', { class: 'calls' }, answers.map((each) =>
                html('tr', {}, html('td', {}, each.solution),
                    html('td', {}, each.has_answer ? textOf(each.answer).slice(0, 200) : each.remark)))))];
}

/**
 * An input that passed, and that was typed or printed something.
 * @param {ShownProblem} problem @param {Call} call
 */
export function callParts(problem, { input, actual, stdout }) {
    if (!problem.arguments) return [callTable(input, [['Result', actual]], -1), printed(stdout)];
    return [html('div', { class: 'parts answers' }, part('Input', argumentParts(problem, input)),
        part('Answer', (problem.reads_stdin ? textBox : valueBox)(actual), picture(problem.answer_picture, actual))),
    printed(stdout)];
}
