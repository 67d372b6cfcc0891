import { Details, Home } from './dashboard';
import { Maintenance } from './maintenance';
import { MonitorForm } from './monitor-form';
import { Settings } from './settings';
import { Sidebar } from './sidebar';
import { colourOf, computed, createApp, db, go, load, statusOf, ui } from './store';
import { widgets } from './widgets';

const PAGES = { add: MonitorForm, edit: MonitorForm, clone: MonitorForm, settings: Settings, maintenance: Maintenance };

const app = createApp({
  components: { Sidebar },
  setup: () => ({
    view: computed(() => {
      const [, section, id] = ui.path.split('/');
      const page = PAGES[section] ?? (id ? Details : Home);
      return { page, props: page === MonitorForm ? { section, id } : id ? { id } : {} };
    }),
  }),
  template: `<div class="bg-body text-body min-vh-100" :data-bs-theme="db.settings[0].theme.toLowerCase()">
    <header class="d-flex align-items-center py-3 px-4 mb-3 border-bottom">
      <To to="/dashboard" class="fs-4 me-auto text-body text-decoration-none"><Icon name="broadcast-pin" /> Watchtower</To>
      <ul class="nav nav-pills"><li class="nav-item"><To to="/dashboard" class="nav-link"><Icon name="speedometer2" /> Dashboard</To></li>
        <li class="nav-item dropdown"><div class="nav-link profile" @click.stop="ui.menu = ui.menu === 'user' ? '' : 'user'">
          <span class="badge rounded-pill bg-success">R</span> <Icon name="chevron-down" /></div>
          <ul class="dropdown-menu end-0" :class="{ show: ui.menu === 'user' }"><li><span class="dropdown-item-text">Signed in as <strong>robin</strong></span></li>
            <li><To to="/maintenance" class="dropdown-item"><Icon name="wrench" /> Maintenance</To></li>
            <li><To to="/settings/general" class="dropdown-item"><Icon name="gear-fill" /> Settings</To></li></ul></li></ul></header>
    <main class="container-fluid"><div class="row"><div class="col-4"><Sidebar /></div>
      <div class="col-8"><component :is="view.page" :key="ui.path" v-bind="view.props" /></div></div></main>
    <Confirm /><div class="toasts"><div v-for="text in ui.toasts" class="alert alert-success" role="alert">{{ text }}</div></div></div>`,
});

for (const [name, widget] of Object.entries(widgets)) app.component(name, widget);
Object.assign(app.config.globalProperties, { db, ui, go, statusOf, colourOf });
addEventListener('popstate', () => (ui.path = location.pathname));
addEventListener('click', () => (ui.menu = ''));
void load().then(() => app.mount('#app'));
