// One past submission: its failure and its code, to compare with the present code or to restore.

import { button, errorBox, fill, html } from './dom.js';
import { Editor } from './editor.js';
import { failureParts } from './failure.js';
import { effortPhrases, momentText, verdictLabel } from './labels.js';
import { judge } from './server.js';
import { textOf } from './values.js';

/** @typedef {import('./problem_screen.js').ProblemScreen} Screen */

/** @param {Submission} submission */
export function submissionVerdict({ id, verdict, solution }) {
    return html('div', { class: 'row' }, html('span', { class: 'dim' }, `#${id}`), verdictLabel(verdict),
        html('code', {}, solution));
}

/** @param {Submission} submission */
export function submissionFacts(submission) {
    const { time, cpu_ms: cpu, loosened } = submission;
    const help = effortPhrases(submission).join(' and ');
    return html('small', { class: 'dim' }, [time && momentText(time), cpu !== null && `${cpu.toFixed(2)} ms`,
        help && `after ${help}`, loosened && 'under looser rules'].filter(Boolean).join(' · '));
}

/** @param {number} id @param {string} name @param {string} hunks Those of a unified diff. */
function differenceParts(id, name, hunks) {
    if (hunks === '') return [html('p', { class: 'notice' }, `Submission ${id} is the same as ${name}.`)];
    const lineOf = (/** @type {string} */ line) => {
        const [, start] = /^@@ \S+ \+(\d+)/.exec(line) || [];
        if (start) return html('span', { class: 'dim' }, `From line ${start}`);
        return html(line[0] === '-' ? 'del' : line[0] === '+' ? 'ins' : 'span', {}, line);
    };
    return [html('div', { class: 'row legend' },
        html('del', {}, `- only in #${id}`), html('ins', {}, `+ only in ${name}`)),
        html('pre', { class: 'hunks', tabindex: 0 }, hunks.replace(/\n$/, '').split('\n').map(lineOf))];
}

/** @param {Screen} screen @param {number} id */
async function compare({ code, slug }, id) {
    const { file } = code;
    if (!file) throw new Error('Open a variant to compare it with.');
    await file.sync();
    if (!file.isSaved) throw new Error(`${file.name} is not saved, so it cannot be compared.`);
    const { diff } = await judge({ command: 'history', problem: slug, diff: String(id), with: file.name });
    return differenceParts(id, file.name, diff);
}

/** @param {Screen} screen @param {number} id */
async function restore(screen, id) {
    const { file } = await judge({ command: 'history', problem: screen.slug, restore: String(id) });
    const name = file.split('/').pop();
    await screen.open(name);
    return [html('p', { class: 'notice' }, `Submission ${id} is now the variant ${name}.`)];
}

/** @param {Screen} screen @param {Submission} submission @param {Failure} failure @param {Editor} editor */
function storedFailure({ problem, input }, { solution }, failure, editor) {
    try {
        return failureParts(problem, { solution }, failure,
            { useInput: (text) => input.use(text), showLine: () => editor.focus(Number(failure.line)) });
    } catch (misfit) {
        // The problem's signature has changed since.
        return [html('pre', { class: 'value' }, `${failure.message}\n${textOf(failure.input)}`.trim())];
    }
}

/** @param {Screen} screen @param {KeptSubmission} submission */
export function submissionView(screen, submission) {
    const { id, source, failure, language, solution } = submission;
    const frame = html('div', { class: 'editor' });
    const editor = new Editor(frame, () => {}, `The code of submission ${id}`);
    editor.open(source, language || screen.languageOf(solution || ''), true);
    if (failure && failure.line) editor.mark(failure.line, failure.message);
    const outcome = html('div', { class: 'part difference', role: 'status' });
    /** @param {string} label @param {(screen: Screen, id: number) => Promise<Child[]>} act */
    const action = (label, act) => button(label, async () => fill(outcome, await act(screen, id).catch(errorBox)));
    return html('article', { class: 'report submission' },
        html('div', {}, submissionVerdict(submission), submissionFacts(submission)),
        html('div', { class: 'row' },
            action('Compare with the editor', compare), action('Restore as a new variant', restore)),
        outcome, failure && storedFailure(screen, submission, failure, editor), frame);
}
