import { ask } from './dialog.js';
import { field, html, languageChoice } from './dom.js';
import { get, judge, post } from './server.js';
import { browser } from './storage.js';

const NAME_HELP = "Letters, digits, '_' and '-'.";

/**
 * What a new variant starts with: this `text`, or the variant called `from` without the verdict
 * that it declares, or else the starter.
 * @typedef {{language: string, text?: string, from?: string}} Model
 */

/**
 * @param {string} problem @param {string} name @param {Model} model
 * @returns {Promise<string>} Its file's name.
 */
export async function addVariant(problem, name, { language, text, from }) {
    const { file } = await judge({ command: 'new', problem, name, language, from });
    const place = { problem, name: file.split('/').pop() };
    browser.remember('language', language);
    if (text === undefined) return place.name;
    const { version } = await get('file', place);
    await post('file', { ...place, text, version });
    return place.name;
}

/**
 * @param {string} problem
 * @param {Language[]} languages
 * @param {(name: string) => unknown} onAdded
 * @param {Model} [model]
 */
export function askForVariant(problem, languages, onAdded, model) {
    const name = html('input', { name: 'name', required: true, autocomplete: 'off' });
    const language = languageChoice(languages, browser.recall('language') || '');
    ask(model ? 'Save as a new variant' : 'New variant', [
        field('Name', name, NAME_HELP), !model && field('Language', language),
    ], 'Create', async () => {
        const file = await addVariant(problem, name.value.trim(), model || { language: language.value });
        return () => onAdded(file);
    });
}

/**
 * @param {string} file
 * @param {(wanted: string) => Promise<(() => unknown) | void>} rename As the action of `ask`.
 */
export function askForNewName(file, rename) {
    const stem = file.replace(/\.[^.]*$/, '');
    const name = html('input', { name: 'name', value: stem, required: true, autocomplete: 'off' });
    ask(`Rename ${file}`, [field('Name', name, NAME_HELP)], 'Rename',
        async () => ([stem, file].includes(name.value.trim()) ? undefined : rename(name.value.trim())));
    name.select();
}
