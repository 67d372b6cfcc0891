import { ask, computed, db, reactive, save, statusOf, toast } from './store';

export const Sidebar = {
  setup() {
    const state = reactive({ text: '', Status: [], Tags: [], selecting: false, picked: [] });
    const filters = computed(() => ({ Status: ['Up', 'Down', 'Paused'], Tags: db.tags.map(({ name }) => name) }));
    const passes = (wanted, values) => !wanted.length || values.some((value) => wanted.includes(value));
    const shown = computed(() =>
      db.monitors
        .filter((row) => [row.name, ...row.tags].join(' ').toLowerCase().includes(state.text.trim().toLowerCase()))
        .filter((row) => passes(state.Status, [statusOf(row)]) && passes(state.Tags, row.tags))
        .sort((a, b) => b.active - a.active || a.name.localeCompare(b.name)),
    );
    const flip = (name, value) =>
      (state[name] = state[name].includes(value)
        ? state[name].filter((other) => other !== value)
        : [...state[name], value]);
    async function setActive(active) {
      for (const id of state.picked) await save('monitors', { id, active }, '');
      toast(active ? 'Resumed Successfully.' : 'Paused Successfully.');
      Object.assign(state, { selecting: false, picked: [] });
    }
    const pause = () => ask('Are you sure want to pause?', () => setActive(false));
    return { state, filters, shown, flip, setActive, pause };
  },
  template: `<To to="/add" class="btn btn-primary rounded-pill mb-3"><Icon name="plus-lg" /> Add New Monitor</To>
    <div class="shadow-box"><div class="d-flex gap-2 align-items-center">
      <button type="button" class="btn btn-normal" @click="state.selecting = !state.selecting; state.picked = []">Select</button>
      <a class="ms-auto btn-remove" @click="state.text = ''"><Icon :name="state.text ? 'x-lg' : 'search'" /></a>
      <form @submit.prevent><input v-model="state.text" class="form-control search-input" placeholder="Search..." aria-label="Search monitored sites" autocomplete="off"></form></div>
    <div class="d-flex gap-2 my-2">
      <button type="button" class="btn btn-sm btn-normal" title="Clear current filters" @click="state.Status = []; state.Tags = []"><Icon name="list" /></button>
      <div v-for="(values, name) in filters" class="dropdown" @click.stop>
        <button type="button" class="btn btn-sm btn-normal dropdown-toggle" @click="ui.menu = ui.menu === name ? '' : name">{{ state[name].join(', ') || name }}</button>
        <ul class="dropdown-menu" :class="{ show: ui.menu === name }"><li v-for="value in values">
          <div class="dropdown-item" tabindex="0" @click="flip(name, value)">{{ value }} <Icon v-if="state[name].includes(value)" name="check-lg" /></div></li></ul></div></div>
    <div v-if="state.selecting" class="d-flex gap-2 align-items-center mb-2">
      <input type="checkbox" class="form-check-input select-input" @change="state.picked = $event.target.checked ? shown.map(({ id }) => id) : []">
      <button class="btn btn-sm btn-normal" @click="pause"><Icon name="pause-fill" /> Pause</button>
      <button class="btn btn-sm btn-normal" @click="setActive(true)"><Icon name="play-fill" /> Resume</button>
      <span v-if="state.picked.length">Selected: {{ state.picked.length }}</span></div>
    <div class="monitor-list"><div v-if="!shown.length" class="text-center mt-3">No Monitors, please <To to="/add">add one</To></div>
      <div v-for="row in shown" :key="row.id" class="d-flex align-items-center">
        <input v-if="state.selecting" v-model="state.picked" :value="row.id" type="checkbox" class="form-check-input" aria-label="Check/Uncheck">
        <To :to="'/dashboard/' + row.id" class="item" :class="{ disabled: !row.active }">
          <span class="beats"><span v-for="beat in 8" class="beat" :class="colourOf(row)"></span></span>
          <span class="badge rounded-pill" :class="colourOf(row)" title="24-hour">{{ row.uptime ?? 100 }}%</span> {{ row.name }}
          <div><span v-for="tag in row.tags" class="tag-wrapper">{{ tag }}</span></div></To></div></div></div>`,
};
