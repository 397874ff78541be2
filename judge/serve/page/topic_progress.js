// How much of each topic is solved. An imported problem counts under each of its tags.

import { button, errorBox, fill, html } from './dom.js';
import { judge } from './server.js';

/** @param {TopicCounts} counts @param {(topic: string) => void} choose */
function row({ topic, total, solved, tried, due }, choose) {
    const rest = [tried > 0 && `${tried} tried`, due > 0 && `${due} due`].filter(Boolean).join(', ');
    return html('li', {},
        topic ? button(topic, () => choose(topic), { class: 'link' }) : html('span', {}, 'No topic'),
        html('small', { class: 'dim' }, `${rest && `${rest} · `}${solved} / ${total}`),
        html('progress', { value: solved, max: total, 'aria-label': `Solved in ${topic || 'no topic'}` }));
}

/**
 * It asks the judge only while it is unfolded.
 * @param {HTMLSelectElement} set The menu of lists. @param {(topic: string) => void} choose
 */
export function topicProgress(set, choose) {
    const body = html('div');
    const load = async () => {
        const chosen = set.value;
        if (!element.open) return;
        const content = await judge({ command: 'list', by_topic: true, set: chosen || undefined }).then(
            (/** @type {{topics: TopicCounts[]}} */ { topics }) =>
                html('ul', {}, topics.map((each) => row(each, choose))),
            errorBox);
        if (chosen === set.value) fill(body, content);
    };
    /** @type {HTMLDetailsElement} */
    const element = html('details', { class: 'card by-topic', toggle: load },
        html('summary', {}, 'Progress by topic'), body);
    set.addEventListener('change', load);
    return element;
}
