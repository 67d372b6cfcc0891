import { Trash2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Recipe } from '../../core/routines/recipe';
import { recipes, recipeStore } from '../../store/recipes';
import { saveSettings, settings } from '../state';
import { attempt, IconButton, Section, toast, Toggle, useLiveQuery } from '../ui';
import { text } from './text';

async function forget(forgotten: Recipe[]): Promise<void> {
  await recipeStore.remove(forgotten.map(({ id }) => id));
  toast(text.forgotten({ count: forgotten.length }), { undo: async () => void (await recipes.bulkPut(forgotten)) });
}

function Site({ site, learned }: { site: string; learned: Recipe[] }): JSX.Element {
  return (
    <div>
      <div class="flex items-center gap-1 border-b">
        <h3 class="min-w-0 grow truncate font-medium">{site}</h3>
        <IconButton icon={Trash2} label={text.forgetSite({ site })} onClick={() => attempt(() => forget(learned))} />
      </div>
      <ul>
        {learned.map((recipe) => (
          <li key={recipe.id} class="flex items-center gap-1">
            <span class="min-w-0 grow wrap-anywhere">{recipe.name}</span>
            <IconButton
              icon={X}
              label={text.forget({ name: recipe.name })}
              onClick={() => attempt(() => forget([recipe]))}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Recipes(): JSX.Element {
  const all = useLiveQuery(() => recipes.orderBy('site').toArray());
  return (
    <Section title={text.learned()} description={text.learnedHint()}>
      <Toggle
        label={text.learn()}
        checked={settings.value.learnRecipes}
        onChange={(learnRecipes) => saveSettings({ learnRecipes })}
      />
      {all?.length === 0 && <p class="text-muted">{text.none()}</p>}
      {[...Map.groupBy(all ?? [], ({ site }) => site)].map(([site, learned]) => (
        <Site key={site} site={site} learned={learned} />
      ))}
    </Section>
  );
}
