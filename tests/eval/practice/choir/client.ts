import { createApp } from 'vue/dist/vue.esm-bundler.js';
import { Library, Piece } from './library';
import { Confirm, Editor } from './overlays';
import { Rehearsals } from './rehearsals';
import { Singer, Singers } from './singers';
import * as store from './store';

const { db, ui, sorted } = store;

const Home = {
  computed: {
    counts: () => [
      ['Pieces', db.pieces.length, '/library'],
      ['Singers', db.singers.length, '/singers'],
      ['Subs outstanding', db.singers.filter(({ paid }) => !paid).length, '/singers'],
      ['Rehearsals this term', db.rehearsals.length, '/rehearsals'],
    ],
    next: () => sorted(db.rehearsals, 'date').find(({ cancelled }) => !cancelled),
  },
  template: `<h1 class="h3 mb-3">{{ db.settings[0].name }}</h1>
  <div class="row g-3 mb-3"><div v-for="[label, count, to] in counts" class="col-6 col-lg-3"><div class="card"><div class="card-body">
    <div class="display-6">{{ count }}</div><Link :to="to" class="stretched-link link-secondary text-decoration-none">{{ label }}</Link>
  </div></div></div></div>
  <div v-if="next" class="card">
    <div class="card-header">Next rehearsal: {{ day(next.date) }}, {{ next.time }}, {{ next.venue }}</div>
    <div class="list-group list-group-flush"><Link v-for="id in next.pieceIds" :key="id" :to="'/library/' + id" class="list-group-item list-group-item-action">{{ find('pieces', id).title }}</Link></div>
  </div>`,
};

const Settings = {
  data: () => ({ form: { ...db.settings[0] } }),
  template: `<h1 class="h3 mb-3">Settings</h1>
  <form class="card col-lg-7" @submit.prevent="save('settings', form, 'Settings saved')">
    <div class="card-body">
      <label for="choir" class="form-label">Choir name</label><input id="choir" v-model.trim="form.name" class="form-control mb-3" required>
      <label for="subs" class="form-label">Subscription</label>
      <div class="input-group mb-3"><span class="input-group-text">£</span><input id="subs" v-model="form.subs" type="number" min="0" class="form-control" required><span class="input-group-text">per term</span></div>
      <label for="usual" class="form-label">Usual start time</label><input id="usual" v-model="form.time" type="time" class="form-control mb-3" required>
      <div class="form-check form-switch"><input id="reminders" v-model="form.reminders" type="checkbox" role="switch" class="form-check-input"><label for="reminders" class="form-check-label">Remind singers the day before a rehearsal</label></div>
      <div class="form-check form-switch"><input id="digest" v-model="form.digest" type="checkbox" role="switch" class="form-check-input"><label for="digest" class="form-check-label">Send me a weekly list of loans</label></div>
    </div>
    <div class="card-footer"><button class="btn btn-primary">Save changes</button></div>
  </form>`,
};

const Help = {
  template: `<h1 class="h3">Help</h1>
  <p>Lend and return copies from a piece's page. Open a rehearsal to plan its programme and record apologies.</p>
  <p>For anything else, write to librarian@wendlemere.example.</p>`,
};

const LISTS = { '': Home, library: Library, singers: Singers, rehearsals: Rehearsals, settings: Settings, help: Help };
const DETAILS = { library: Piece, singers: Singer };

const app = createApp({
  components: { Confirm, Editor },
  computed: {
    route() {
      const [, area, id] = ui.path.split('/');
      return { area, view: (id ? DETAILS : LISTS)[area] ?? Home, props: id ? { id: Number(id) } : {} };
    },
  },
  template: `<nav class="navbar navbar-expand-sm bg-dark mb-4" data-bs-theme="dark"><div class="container">
    <Link to="/" class="navbar-brand"><i class="bi bi-music-note-beamed"></i> Stavekeeper</Link>
    <button class="navbar-toggler" data-bs-toggle="collapse" data-bs-target="#menu" aria-label="Toggle navigation"><span class="navbar-toggler-icon"></span></button>
    <div id="menu" class="collapse navbar-collapse">
      <ul class="navbar-nav me-auto"><li v-for="name in ['Library', 'Singers', 'Rehearsals']" class="nav-item">
        <Link :to="'/' + name.toLowerCase()" class="nav-link" :class="{ active: route.area === name.toLowerCase() }">{{ name }}</Link>
      </li></ul>
      <ul class="navbar-nav">
        <li class="nav-item"><Link to="/help" class="nav-link">Help</Link></li>
        <li class="nav-item dropdown">
          <a href="#" class="nav-link dropdown-toggle" role="button" data-bs-toggle="dropdown" aria-expanded="false"><i class="bi bi-person-circle"></i> Joyce</a>
          <ul class="dropdown-menu dropdown-menu-end">
            <li><Link to="/singers/14" class="dropdown-item">My details</Link></li>
            <li><Link to="/settings" class="dropdown-item">Settings</Link></li>
          </ul>
        </li>
      </ul>
    </div>
  </div></nav>
  <main class="container"><component :is="route.view" :key="ui.path" v-bind="route.props" /></main>
  <footer class="container py-4 small text-body-secondary">{{ db.loans.length }} copies on loan · <Link to="/settings" class="link-secondary">Choir settings</Link></footer>
  <Editor /><Confirm />
  <div class="toast-container position-fixed bottom-0 start-0 p-3"><div v-if="ui.toast" class="toast show text-bg-dark" role="status"><div class="toast-body">{{ ui.toast }}</div></div></div>`,
});

app.component('Link', { props: ['to'], template: '<a :href="to" @click.exact.prevent="go(to)"><slot /></a>' });
Object.assign(app.config.globalProperties, store);
store.load().then(() => app.mount('#app'));
