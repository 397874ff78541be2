// Adds and removes a problem's references.

import { ask } from './dialog.js';
import { bullets, errorBox, field, html, languageChoice } from './dom.js';
import { get, judge } from './server.js';
import { browser, lasting, rememberLatest } from './storage.js';
import { inputText, textOf } from './values.js';

/** @param {string} problem @returns {Promise<string[]>} */
async function referencesOf(problem) {
    /** @type {Variant[]} */
    const variants = await get('variants', { problem });
    return variants.filter(({ reference }) => reference).map(({ name }) => name);
}

/**
 * A command that is stopped at its very end has added its reference, which then must go.
 * @param {string} problem @param {string[]} before @param {string} code
 */
async function takeBack(problem, before, code) {
    for (const name of await referencesOf(problem)) {
        const isPasted = !before.includes(name) && (await get('file', { problem, name })).text === code;
        if (isPasted) return removeReference(problem, name);
    }
    return html('p', { class: 'notice' }, 'Cancelled. No reference was added.');
}

/** @param {ShownProblem} problem @param {ReferenceChange} outcome */
function addedNotice(problem, { added, dispute, notes }) {
    return html('div', { class: `notice ${dispute ? 'warn' : 'good'}` },
        html('p', {}, added.length > 0 ? 'The reference was added.' : 'Nothing new was added.'), bullets(notes),
        dispute && [html('p', {}, 'The references differ on this input:'),
            html('pre', { class: 'value' }, inputText(problem, dispute.input)),
            bullets(dispute.answers.map(({ solution, answer, has_answer: hasAnswer, remark }) =>
                `${solution}: ${hasAnswer ? textOf(answer).slice(0, 200) : remark}`))]);
}

/**
 * Asks for a trusted solution, which the judge keeps if it passes the examples.
 * @param {ShownProblem} shown @param {Language[]} languages
 * @param {(notice: HTMLElement) => unknown} onDone Is told how it ended, also after a cancelled check.
 */
export function askForReference(shown, languages, onDone) {
    const { problem } = shown;
    const box = lasting(`reference ${problem}`,
        html('textarea', { name: 'code', rows: 12, required: true, spellcheck: 'false' }));
    const language = languageChoice(languages, browser.recall('language') || '');
    ask('Add a reference', [
        field('A solution that you trust', box, 'Generated inputs get their expected answers from it.'),
        field('Language', language),
    ], 'Check and add', async (signal) => {
        const code = box.value;
        const before = await referencesOf(problem);
        const check = judge({ command: 'reference', problem, code, language: language.value }, { signal });
        await check.catch(() => {});
        if (signal.aborted) return void onDone(await takeBack(problem, before, code).catch(errorBox));
        /** @type {ReferenceChange} */
        const outcome = await check;
        if (outcome.refused.length > 0) throw new Error(`It was not added: ${outcome.refused[0].reason}`);
        rememberLatest(`reference ${problem}`, null);
        return () => onDone(addedNotice(shown, outcome));
    });
}

/**
 * @param {string} problem @param {string} name
 * @returns {Promise<HTMLElement>} What came of it.
 */
export async function removeReference(problem, name) {
    /** @type {ReferenceChange} */
    const { references, notes } = await judge({ command: 'reference', problem, remove: name });
    return html('div', { class: 'notice' }, html('p', {}, `${name} is no longer a reference. `,
        references.length > 0 ? `Still trusted: ${references.join(', ')}.` : 'The problem now has none.'),
    bullets(notes));
}
