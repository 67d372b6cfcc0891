import { ask, byId, computed, db, go, remove, save, statusOf } from './store';

const Events = {
  props: ['monitors'],
  template: `<div class="shadow-box"><table class="table table-borderless table-hover">
    <thead><tr><th>Name</th><th>Status</th><th>DateTime</th><th>Message</th></tr></thead>
    <tbody><tr v-for="row in monitors"><td><To :to="'/dashboard/' + row.id">{{ row.name }}</To></td>
      <td><span class="badge rounded-pill" :class="row.error ? 'bg-danger' : 'bg-success'">{{ row.error ? 'Down' : 'Up' }}</span></td>
      <td>{{ row.since }}</td><td>{{ row.error || 'OK' }}</td></tr>
      <tr v-if="!monitors.length"><td colspan="4">No important events</td></tr></tbody></table></div>`,
};

export const Home = {
  components: { Events },
  setup: () => ({
    total: (status) => db.monitors.filter((row) => statusOf(row) === status).length,
    latest: computed(() =>
      db.monitors
        .filter(({ since }) => since)
        .sort((a, b) => b.since.localeCompare(a.since))
        .slice(0, 6),
    ),
  }),
  template: `<h1 class="mb-3">Quick Stats</h1><div class="shadow-box text-center"><div class="row">
    <div v-for="status in ['Up', 'Down', 'Paused']" class="col"><h3>{{ status }}</h3><span class="num">{{ total(status) }}</span></div></div></div>
    <Events :monitors="latest" />`,
};

export const Details = {
  components: { Events },
  props: ['id'],
  setup: ({ id }) => ({
    monitor: computed(() => byId('monitors', id)),
    pause: () =>
      ask('Are you sure want to pause?', () => save('monitors', { id, active: false }, 'Paused Successfully.')),
    resume: () => save('monitors', { id, active: true }, 'Resumed Successfully.'),
    drop: () =>
      ask(
        'Are you sure want to delete this monitor?',
        () => remove('monitors', id).then(() => go('/dashboard')),
        'danger',
      ),
  }),
  template: `<div v-if="monitor"><h1>{{ monitor.name }} <small class="fs-6 text-secondary">#{{ id }}</small></h1>
    <p v-if="monitor.description">{{ monitor.description }}</p><span v-for="tag in monitor.tags" class="tag-wrapper">{{ tag }}</span>
    <p class="text-success fw-bold">{{ monitor.type === 'HTTP(s)' ? monitor.url : monitor.type + ': ' + monitor.hostname + (monitor.port ? ':' + monitor.port : '') }}</p>
    <div class="btn-group mb-3" role="group">
      <button v-if="monitor.active" class="btn btn-normal" @click="pause"><Icon name="pause-fill" /> Pause</button>
      <button v-else class="btn btn-primary" @click="resume"><Icon name="play-fill" /> Resume</button>
      <To :to="'/edit/' + id" class="btn btn-normal"><Icon name="pencil-square" /> Edit</To>
      <To :to="'/clone/' + id" class="btn btn-normal"><Icon name="copy" /> Clone</To>
      <button class="btn btn-normal text-danger" @click="drop"><Icon name="trash-fill" /> Delete</button></div>
    <div class="shadow-box"><span class="badge rounded-pill fs-4 float-end" :class="colourOf(monitor)">{{ statusOf(monitor) }}</span>
      <span v-for="beat in 40" class="beat" :class="colourOf(monitor)"></span><div class="text-secondary">Check every {{ monitor.interval }} seconds</div></div>
    <div class="shadow-box text-center"><div class="row">
      <div class="col"><h4>Avg. Response</h4><p>(24-hour)</p><span>{{ monitor.ping ? monitor.ping + ' ms' : 'N/A' }}</span></div>
      <div class="col"><h4>Uptime</h4><p>(24-hour)</p><span>{{ monitor.uptime ?? 100 }}%</span></div>
      <div v-if="monitor.certificate" class="col"><h4>Cert Exp.</h4><p>(TLS)</p><span>{{ monitor.certificate }} days</span></div></div></div>
    <Events :monitors="monitor.since ? [monitor] : []" /></div>`,
};
