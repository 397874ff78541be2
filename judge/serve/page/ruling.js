// The buttons that settle a doubt.

import { bullets, button, errorBox, fill, form, html } from './dom.js';
import { judge } from './server.js';
import { answerText, inputText } from './values.js';

const MOST_LABEL_CHARACTERS = 40;

/** @typedef {{ruling: string, answer?: string}} Ruling */

/** @param {string} text */
const brief = (text) =>
    (text.length > MOST_LABEL_CHARACTERS ? `${text.slice(0, MOST_LABEL_CHARACTERS)}…` : text);

/**
 * One choice for each different answer. One that is known only in part cannot be stored.
 * @param {ShownProblem} problem @param {Result} result @param {Failure} failure @returns {[string, Ruling][]}
 */
function answerChoices(problem, { solution }, { actual, has_actual: hasActual, cut = [], answers = [] }) {
    const given = answers.filter((each) => each.has_answer && !each.cut);
    if (hasActual && !cut.includes('actual') && !given.some((each) => each.solution === solution)) {
        given.push({ solution, answer: actual, has_answer: true, remark: '' });
    }
    return [...new Set(given.map(({ answer }) => answerText(problem, answer)))].map((answer) => {
        const authors = given.filter((each) => answerText(problem, each.answer) === answer)
            .map((each) => each.solution);
        return [`${brief(answer)} is right (${authors.join(', ')})`, { ruling: 'answer', answer }];
    });
}

/**
 * Whether the doubt includes what the right answer is.
 * @param {Failure} failure
 */
export function isDisputed({ doubt, has_expected: hasExpected, answers = [] }) {
    return doubt === 'references' || (doubt === 'input' && !hasExpected && answers.some((each) => each.has_answer));
}

/** @param {ShownProblem} problem @param {Result} result @param {Failure} failure @returns {[string, Ruling][]} */
function choicesFor(problem, result, failure) {
    /** @type {[string, Ruling][]} */
    const choices = isDisputed(failure) ? answerChoices(problem, result, failure) : [];
    if (failure.doubt === 'answer' && !(failure.cut || []).includes('actual')) {
        choices.push(['My answer is right too', { ruling: 'answer', answer: answerText(problem, failure.actual) }]);
    }
    // A crash or a time-out is a fault whatever the answer.
    if (failure.doubt === 'input' && (!isDisputed(failure) || failure.verdict !== 'WA')) {
        choices.push(['The input is valid', { ruling: 'valid' }]);
    }
    return [...choices, ['The input is not valid', { ruling: 'invalid' }]];
}

/** @param {ShownProblem} problem @param {Settled} settled */
function outcomeParts(problem, { ruling, answer, file, removed, notes }) {
    const verdict = ruling === 'answer' ? `${brief(answerText(problem, answer))} is a right answer`
        : `the input is ${ruling === 'valid' ? 'valid' : 'not valid'}`;
    return [html('p', {}, `Settled: ${verdict}. That is stored in ${file}.`),
        removed.length > 0 && html('p', {}, `No longer trusted: ${removed.join(', ')}.`), bullets(notes)];
}

/**
 * @param {ShownProblem} problem @param {Result} result @param {Failure} failure
 * @param {import('./failure.js').Actions} actions
 */
export function rulingBox(problem, result, failure, actions) {
    if (!failure.doubt || failure.doubt === 'version' || !failure.input) return null;
    const input = inputText(problem, failure.input);
    const after = failure.after.map((earlier) => inputText(problem, earlier));
    const trouble = html('div');
    const controls = html('fieldset', { class: 'stack' });
    const box = html('div', { class: 'ruling', tabindex: -1 }, controls, trouble);

    async function settle(/** @type {Ruling} */ ruling) {
        box.focus();
        controls.disabled = true;
        fill(trouble, html('span', { class: 'spinner' }));
        try {
            const settled = await judge({ command: 'settle', problem: problem.problem, input, after, ...ruling });
            fill(box, html('div', { class: 'notice good', role: 'status' }, outcomeParts(problem, settled),
                button('Judge again', actions.judgeAgain)));
            actions.onSettled();
        } catch (error) {
            fill(trouble, errorBox(error));
            controls.disabled = false;
        }
    }

    const other = html('input', { class: 'grow', required: true, 'aria-label': 'Another answer',
        placeholder: 'Another answer', autocomplete: 'off' });
    const submit = () => settle({ ruling: 'answer', answer: other.value });
    fill(controls, html('legend', {}, 'Settle it'),
        html('div', { class: 'row' },
            choicesFor(problem, result, failure).map(([label, ruling]) => button(label, () => settle(ruling)))),
        isDisputed(failure) && form({ class: 'row' }, submit, other, html('button', {}, 'This is the answer')));
    return box;
}
