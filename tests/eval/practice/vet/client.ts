import { computed, createApp, ElementPlus, ElementPlusIconsVue, ElMessageBox, ref, watchEffect } from './libraries';
import { components } from './components';
import { pages, Patient } from './pages';
import { SPECIES, VETS, VISITS } from './shared';
import { db, go, load, remove, route } from './store';

const app = createApp({
  setup() {
    const ready = ref(false);
    void Promise.all(Object.keys(db).map(load)).then(() => (ready.value = true));
    const view = computed(() => {
      const [, section, id] = route.value.split('/');
      const title = Object.keys(pages).find((name) => name.toLowerCase() === section) ?? 'Dashboard';
      const detail = title === 'Patients' && id;
      return {
        title,
        menu: `/${section}`,
        page: detail ? Patient : pages[title],
        props: detail ? { id: Number(id) } : {},
      };
    });
    watchEffect(() => (document.title = `${view.value.title} - Thistledown Vets`));
    const about = () => ElMessageBox.alert('Thistledown practice manager, version 3.4', 'About').catch(() => {});
    return { ready, view, route, about };
  },
  template: `<el-container v-loading="!ready" class="layout">
    <el-aside width="200px">
      <div class="brand">{{ db.settings[0]?.name }}</div>
      <el-menu :default-active="view.menu" @select="go">
        <el-menu-item index="/"><el-icon><House /></el-icon><span>Dashboard</span></el-menu-item>
        <el-menu-item index="/appointments"><el-icon><Calendar /></el-icon><span>Appointments</span></el-menu-item>
        <el-sub-menu index="records">
          <template #title><el-icon><User /></el-icon><span>Records</span></template>
          <el-menu-item index="/patients">Patients</el-menu-item>
          <el-menu-item index="/owners">Owners</el-menu-item>
        </el-sub-menu>
        <el-sub-menu index="practice">
          <template #title><el-icon><Setting /></el-icon><span>Practice</span></template>
          <el-menu-item index="/stock">Stock</el-menu-item>
          <el-menu-item index="/settings">Settings</el-menu-item>
        </el-sub-menu>
      </el-menu>
    </el-aside>
    <el-container>
      <el-header>
        <el-breadcrumb>
          <el-breadcrumb-item><a href="#/">Home</a></el-breadcrumb-item>
          <el-breadcrumb-item>{{ view.title }}</el-breadcrumb-item>
        </el-breadcrumb>
        <el-link href="#/help">Help</el-link>
        <el-dropdown>
          <span class="user"><el-avatar :size="28">JF</el-avatar>Jo Fenwick<el-icon><ArrowDown /></el-icon></span>
          <template #dropdown>
            <el-dropdown-menu>
              <el-dropdown-item @click="go('/settings')">Settings</el-dropdown-item>
              <el-dropdown-item @click="about">About</el-dropdown-item>
            </el-dropdown-menu>
          </template>
        </el-dropdown>
      </el-header>
      <el-main><component :is="view.page" v-if="ready" :key="route" v-bind="view.props" /></el-main>
    </el-container>
  </el-container>`,
});

for (const [name, component] of Object.entries({ ...ElementPlusIconsVue, ...components }))
  app.component(name, component);
Object.assign(app.config.globalProperties, { db, go, remove, SPECIES, VETS, VISITS });
app.use(ElementPlus).mount('#app');
