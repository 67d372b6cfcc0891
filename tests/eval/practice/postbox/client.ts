import { Campaign, Campaigns } from './campaigns';
import { Lists } from './lists';
import { Settings } from './settings';
import { byId, computed, createApp, db, ElementPlus, ElementPlusIconsVue, go, load, required, route } from './store';
import { Subscribers } from './subscribers';
import { widgets } from './widgets';

const Dashboard = {
  setup: () => ({
    TILES: [
      ['lists', 'Lists', 'type'],
      ['subscribers', 'Subscribers', 'status'],
      ['campaigns', 'Campaigns', 'status'],
    ],
    groups: (table, key) => Object.groupBy(db[table], (row) => row[key]),
  }),
  template: `<header class="page-header"><h1>Mon, 06 Oct 2025</h1></header><div class="tiles"><el-card v-for="[table, title, key] in TILES" shadow="never">
    <b>{{ db[table].length }}</b><p>{{ title }}</p><div v-for="(rows, name) in groups(table, key)" class="help">{{ rows.length }} {{ name }}</div></el-card></div>`,
};

function pageFor(path) {
  const [, , section, part, list] = path.split('?')[0].split('/');
  if (section === 'subscribers') return { page: Subscribers, props: { id: Number(list) } };
  if (section === 'campaigns' && part) return { page: Campaign, props: { id: Number(part) } };
  return { page: { lists: Lists, campaigns: Campaigns, settings: Settings }[section] ?? Dashboard, props: {} };
}

const app = createApp({
  setup: () => ({ route, view: computed(() => pageFor(route.value)) }),
  template: `<el-container><el-header><To to="/admin"><strong>postbox</strong></To><span>{{ db.settings[0].site }}</span></el-header>
    <el-container><el-aside width="200px"><el-menu :default-active="route" @select="go">
      <el-menu-item index="/admin"><el-icon><IconOdometer /></el-icon>Dashboard</el-menu-item>
      <el-menu-item index="/admin/lists"><el-icon><IconTickets /></el-icon>Lists</el-menu-item>
      <el-sub-menu index="subscribers"><template #title><el-icon><IconUser /></el-icon>Subscribers</template>
        <el-menu-item index="/admin/subscribers">All subscribers</el-menu-item></el-sub-menu>
      <el-sub-menu index="campaigns"><template #title><el-icon><IconPromotion /></el-icon>Campaigns</template>
        <el-menu-item index="/admin/campaigns">All campaigns</el-menu-item><el-menu-item index="/admin/campaigns/new">Create new</el-menu-item></el-sub-menu>
      <el-menu-item index="/admin/settings"><el-icon><IconSetting /></el-icon>Settings</el-menu-item></el-menu></el-aside>
    <el-main><component :is="view.page" :key="route" v-bind="view.props" /></el-main></el-container></el-container>`,
});

for (const [name, icon] of Object.entries(ElementPlusIconsVue)) app.component(`Icon${name}`, icon);
for (const [name, widget] of Object.entries(widgets)) app.component(name, widget);
Object.assign(app.config.globalProperties, { db, go, byId, required });
void load().then(() => app.use(ElementPlus).mount('#app'));
