// The report of a run, a submission or a search.

import { bullets, button, html } from './dom.js';
import { callParts, failureParts } from './failure.js';
import { counted, verdictLabel } from './labels.js';
import { isDisputed, rulingBox } from './ruling.js';
import { textOf } from './values.js';

/** @typedef {import('./failure.js').Actions} Actions */

const DOUBTS = {
    input: 'It failed on the input below, but that input may not be valid. Check it against the statement.',
    answer: 'Its answer differs, but several may be right. Check it against the statement, or write the ' +
        "problem's checker so that the judge can tell.",
    references: 'The judge cannot tell which answer to the input below is right. Work it out from the statement.',
    version: "It failed here, but may be right in LeetCode's version of its language.",
    unchecked: 'Nothing failed, but too few answers were compared to accept it.',
};

/**
 * Only Submit accepts.
 * @param {Result} result @param {string} command
 */
function heading(result, command) {
    if (result.verdict !== 'AC' || command === 'submit') return verdictLabel(result.verdict);
    if (result.checked === 0) return verdictLabel('UNSURE', 'Ran, with no answer to compare');
    return verdictLabel('AC', command === 'run' ? 'Passed' : 'No failure found');
}

/**
 * An input has passed only if its answer was compared. Where nobody knows the right answer, any
 * count would favour one side.
 * @param {Result} result
 */
function figures({ passed, total, checked, doubt, failure, cpu_ms: time, memory_kb: memory }) {
    return total > 0 && !(failure && isDisputed(failure)) && html('span', { class: 'dim' }, [
        doubt || checked < passed ? `${counted(total, 'input')} run · ${counted(checked, 'answer')} compared`
            : `${passed.toLocaleString('en')} of ${total.toLocaleString('en')} passed`,
        `${time.toFixed(time < 10 ? 2 : 0)} ms`, memory > 0 && `${(memory / 1024).toFixed(1)} MB`,
    ].filter(Boolean).join(' · '));
}

/** @param {Result} result @param {string} command */
function header(result, command) {
    const isDeclared = command !== 'submit' && result.expect !== 'AC' && result.verdict === result.expect;
    return html('header', { class: 'row' }, heading(result, command), html('code', {}, result.solution),
        isDeclared && html('span', { class: 'badge' }, 'as declared'), figures(result));
}

/**
 * @param {ShownProblem} problem @param {Result[]} alike One result, or those that share a dispute.
 * @param {string} command @param {Actions} actions
 */
function report(problem, alike, command, actions) {
    const [result] = alike;
    const { doubt, failure, calls = [] } = result;
    const isHelp = (/** @type {{code: string}} */ { code }) => code === 'next-hint' || code === 'walkthrough';
    // Why it was skipped is the failure's message too.
    const notes = result.remarks.filter((remark) => !['skipped', 'growth'].includes(remark.code) && !isHelp(remark))
        .map(({ text }) => text)
        .filter((note) => alike.every(({ remarks }) => remarks.some(({ text }) => text === note)));
    const growth = result.remarks.find(({ code }) => code === 'growth');
    const wantsSubmit = command === 'run' && result.verdict === 'AC';
    return html('article', { class: 'report' },
        alike.map((each) => header(each, command)),
        doubt && html('div', { class: 'notice warn' }, html('p', {}, DOUBTS[doubt]), bullets(notes),
            !problem.built_in && doubt !== 'version' && html('div', { class: 'row' },
                doubt === 'unchecked' && button('Add a reference', actions.addReference),
                button('Edit the rules', actions.editRules))),
        growth && html('p', { class: 'notice warn' }, `It is right, but ${growth.text}.`),
        failure && [...failureParts(problem, result, failure, actions),
            rulingBox(problem, result, failure, actions)],
        calls.flatMap((call) => callParts(problem, call)),
        !doubt && html('div', { class: 'notes dim' }, bullets(notes)),
        result.remarks.some(isHelp) && actions.help.nextStep(),
        command === 'submit' && result.verdict === 'AC' && actions.help.reward(),
        wantsSubmit && html('p', { class: 'dim' }, 'Submit also searches for an input that breaks it.'));
}

/**
 * Variants that disagree on one input get one report, which favours none of them.
 * @param {ShownProblem} problem @param {Result[]} results @param {string} command @param {Actions} actions
 */
export function reports(problem, results, command, actions) {
    const keyOf = (/** @type {Result} */ { failure, solution }) =>
        (failure && failure.verdict === 'WA' && isDisputed(failure) ? textOf(failure.input) : solution);
    return [...new Set(results.map(keyOf))].map((key) =>
        report(problem, results.filter((result) => keyOf(result) === key), command, actions));
}

/**
 * Why any variant is not ranked comes first, then the charts of the others, and then the failures.
 * @param {ShownProblem} problem @param {Result[]} results @param {Actions} actions
 */
export function comparisonParts(problem, results, actions) {
    const unranked = results.filter((result) => result.not_ranked);
    const src = `bench.html?${new URLSearchParams({ problem: problem.problem })}`;
    return [
        ...unranked.map(({ solution, not_ranked: why }) =>
            html('p', { class: 'notice warn unranked' }, `${solution} is not ranked, as ${why}.`)),
        html('a', { href: src, target: '_blank' }, 'Open the charts in a tab of their own'),
        html('iframe', { src, sandbox: '', title: 'Ranking and growth' }),
        ...reports(problem, unranked.filter(({ failure }) => failure), 'bench', actions)];
}
