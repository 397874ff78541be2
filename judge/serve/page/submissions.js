import { html } from './dom.js';
import { verdictLabel } from './labels.js';
import { judge } from './server.js';

/**
 * A problem's last lines of progress.jsonl, newest first.
 * @param {string} slug
 */
export async function submissionsTable(slug) {
    /** @type {Submission[]} */
    const own = (await judge({ command: 'history', problem: slug, last: '200' })).submissions.reverse();
    if (own.length === 0) return html('p', { class: 'dim' }, 'You have not submitted to this problem yet.');
    return html('table', { class: 'submissions' }, own.map(({ verdict, solution, time, loosened }) =>
        html('tr', {}, html('td', {}, verdictLabel(String(verdict)),
            loosened && html('small', { class: 'dim' }, ' under looser rules')),
            html('td', {}, html('code', {}, String(solution))),
            html('td', { class: 'dim' }, new Date(String(time)).toLocaleString()))));
}
