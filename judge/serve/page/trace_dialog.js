// Records a variant on one input, and shows its steps above the page.

import { button, errorBox, fill, html } from './dom.js';
import { judge } from './server.js';
import { TracePlayer } from './trace_player.js';
import { inputText, textOf } from './values.js';

/** @param {string} title @param {string} text @param {string} tone */
function fact(title, text, tone = '') {
    return html('span', { class: `fact ${tone}` }, html('span', { class: 'dim' }, `${title} `),
        html('code', {}, text.length > 200 ? `${text.slice(0, 200)} …` : text));
}

/** @param {ShownProblem} problem @param {Trace} trace @param {Failure} [failure] */
function facts(problem, trace, failure) {
    const { has_expected: hasExpected, expected } = failure || trace;
    return [fact('Input', inputText(problem, trace.input)),
        hasExpected && fact('Expected', textOf(expected), 'good'),
        trace.has_actual && fact('Answer', textOf(trace.actual))];
}

/**
 * What asks the judge for a failure's calls.
 * @param {ShownProblem} problem @param {Failure} failure
 */
function callsOf(problem, { input, after }) {
    return { input: inputText(problem, input || []), after: after.map((each) => inputText(problem, each)) };
}

/**
 * @param {import('./problem_screen.js').ProblemScreen} screen @param {string} name The variant's file.
 * @param {Failure} [failure] Without it, the user's own input is taken, or else the last failure.
 */
export function showTrace(screen, name, failure) {
    const { problem } = screen;
    const calls = failure ? callsOf(problem, failure) : screen.input.option;
    const closing = new AbortController();
    const about = html('div', { class: 'row facts grow' });
    const body = html('div', { class: 'trace-body' });
    /** @type {TracePlayer | null} */
    let player = null;
    /** @type {HTMLDialogElement} */
    const dialog = html('dialog', {
        class: 'trace', 'aria-label': `The steps of ${name}`,
        keydown: (/** @type {KeyboardEvent} */ event) => player && player.onKey(event),
        close: () => {
            closing.abort();
            dialog.remove();
        },
    }, html('header', { class: 'row' }, html('h2', {}, name), about,
        button('Close', () => dialog.close(), { title: 'Escape' })), body);

    const load = async (/** @type {object} */ options) => {
        player = null;
        fill(body, html('div', { class: 'row' }, html('span', { class: 'spinner' }), 'Recording'));
        try {
            await screen.code.requireSaved();
            const request = { command: 'trace', problem: problem.problem, variants: [name], ...calls, ...options };
            /** @type {Trace} */
            const trace = await judge(request, { signal: closing.signal });
            fill(about, facts(problem, trace, failure));
            player = new TracePlayer(body, trace, screen.languageOf(name), (step) => load({ from: String(step) }));
        } catch (error) {
            fill(body, errorBox(error));
        }
    };
    addEventListener('hashchange', () => dialog.close(), { signal: closing.signal });
    document.body.append(dialog);
    dialog.showModal();
    load({});
}
