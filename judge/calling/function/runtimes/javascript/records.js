// The given classes that only hold data, such as Interval, and their codec.
'use strict';

const { SCALARS, mismatch, vectorOf } = require('./values');

/** @typedef {import('./values').Codec} Codec */
/** @typedef {{name: string, fields: {key: string, isList: boolean}[]}} RecordType */

/**
 * @param {string} descriptor Such as "Employee{id,importance,subordinates[]}".
 * @returns {RecordType | null}
 */
function recordType(descriptor) {
    const parts = /^(\w+)\{(.*)\}/.exec(descriptor);
    if (!parts) return null;
    const field = (/** @type {string} */ text) =>
        ({ key: text.replace('[]', ''), isList: text.endsWith('[]') });
    return { name: parts[1], fields: parts[2].split(',').map(field) };
}

/** @param {RecordType} type @returns {Function} A new constructor of its fields. */
function makeRecordClass({ name, fields }) {
    const parameters = fields.map(({ key, isList }) => `${key} = ${isList ? '[]' : '0'}`);
    const body = fields.map(({ key }) => `this.${key} = ${key};`).join('');
    return new Function(`return function ${name}(${parameters}) { ${body} };`)();
}

/** @param {RecordType} type @returns {Codec} */
function recordCodec({ name, fields }) {
    const Given = /** @type {any} */ (globalThis)[name];
    const codecs = fields.map(({ isList }) => (isList ? vectorOf(SCALARS.int) : SCALARS.int));
    return {
        read: (inputs) => new Given(...codecs.map((each) => each.read(inputs))),
        write(out, value) {
            fields.forEach(({ key }, at) => {
                if (value?.[key] === undefined) throw mismatch(value, `an ${name}`);
                codecs[at].write(out, value[key]);
            });
        },
    };
}

module.exports = { makeRecordClass, recordCodec, recordType };
