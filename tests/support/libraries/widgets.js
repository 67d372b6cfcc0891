// Real libraries, each mounted as its own documentation does it. `window.libraryState()` reads what each one holds.
import '@shoelace-style/shoelace/dist/components/checkbox/checkbox.js';
import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/themes/light.css';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { AllCommunityModule, createGrid, ModuleRegistry } from 'ag-grid-community';
import { basicSetup, EditorView as CodeView } from 'codemirror';
import flatpickr from 'flatpickr';
import 'flatpickr/dist/flatpickr.css';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import Quill from 'quill';
import 'quill/dist/quill.core.css';
import { createElement, useState } from 'react';
import { createRoot } from 'react-dom/client';
import Select from 'react-select';
import Sortable from 'sortablejs';
import { createApp } from 'vue/dist/vue.esm-bundler.js';

/** Each mounts itself in an element, and returns a function that reads its state. */
const LIBRARIES = {
  react(parent) {
    let latest;
    function Form() {
      const [name, setName] = useState('old');
      const [size, setSize] = useState('S');
      const [gift, setGift] = useState(false);
      latest = { name, size, gift };
      const options = ['S', 'L'].map((each) => createElement('option', { key: each }, each));
      return [
        createElement('input', { 'aria-label': 'Buyer', value: name, onChange: ({ target }) => setName(target.value) }),
        createElement(
          'select',
          { 'aria-label': 'Size', value: size, onChange: ({ target }) => setSize(target.value) },
          options,
        ),
        createElement('input', {
          'aria-label': 'Gift',
          type: 'checkbox',
          checked: gift,
          onChange: () => setGift(!gift),
        }),
      ];
    }
    createRoot(parent).render(createElement(Form));
    return () => latest;
  },

  vue(parent) {
    const form = createApp({
      data: () => ({ city: 'old', day: '' }),
      template:
        '<label>City <input v-model.lazy="city"></label><label>Arrival <input type="date" v-model="day"></label>',
    }).mount(parent);
    return () => ({ ...form.$data });
  },

  prosemirror(parent) {
    const doc = schema.node('doc', null, schema.node('paragraph', null, schema.text('old')));
    const view = new EditorView(parent, { state: EditorState.create({ doc }), attributes: { 'aria-label': 'Essay' } });
    return () => view.state.doc.textBetween(0, view.state.doc.content.size, '\n');
  },

  quill(parent) {
    const quill = new Quill(parent, { placeholder: 'Letter' });
    quill.setText('old');
    return () => quill.getText().trim();
  },

  codemirror(parent) {
    const view = new CodeView({
      parent,
      doc: 'old',
      extensions: [basicSetup, CodeView.contentAttributes.of({ 'aria-label': 'Source' })],
    });
    return () => view.state.doc.toString();
  },

  xterm(parent) {
    const terminal = new Terminal({ rows: 3 });
    let received = '';
    terminal.open(parent);
    terminal.onData((data) => {
      received += data;
      terminal.write(data.replace('\r', '\r\n$ '));
    });
    return () => received;
  },

  grid(parent) {
    ModuleRegistry.registerModules([AllCommunityModule]);
    const rowData = [{ part: 'Anchor' }, { part: 'Rope' }];
    const grid = createGrid(parent, {
      rowData,
      columnDefs: [{ field: 'part', editable: true }],
      domLayout: 'autoHeight',
    });
    return () => [0, 1].map((row) => grid.getDisplayedRowAtIndex(row).data.part);
  },

  shoelace(parent) {
    parent.innerHTML = `<sl-input label="Boat"></sl-input><sl-checkbox>Insured</sl-checkbox>
      <sl-select label="Flag"><sl-option value="mt">Malta</sl-option><sl-option value="pa">Panama</sl-option></sl-select>`;
    const [input, checkbox, select] = parent.children;
    return () => [input.value, checkbox.checked, select.value];
  },

  reactSelect(parent) {
    let chosen;
    const options = ['Gdynia', 'Lisbon', 'Oslo'].map((label) => ({ label, value: label }));
    createRoot(parent).render(
      createElement(Select, { options, 'aria-label': 'Port', onChange: ({ value }) => (chosen = value) }),
    );
    return () => chosen;
  },

  flatpickr(parent) {
    parent.innerHTML = '<label>Departure <input></label>';
    const picker = flatpickr(parent.querySelector('input'), { defaultDate: '2031-03-01' });
    return () => picker.selectedDates[0].getDate();
  },

  sortable(parent) {
    parent.innerHTML = ['Bow', 'Mast', 'Stern']
      .map((name) => `<p data-id="${name}" style="padding: 8px">${name}</p>`)
      .join('');
    const list = Sortable.create(parent);
    return () => list.toArray();
  },
};

const readers = Object.entries(LIBRARIES).map(([name, mount]) => [
  name,
  mount(document.body.appendChild(document.createElement('section'))),
]);
window.libraryState = () => Object.fromEntries(readers.map(([name, read]) => [name, read()]));
