<!-- @component Whom the creature brush puts down, and the group that creatures are put in. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { Button, Field, Select, Toggle } from '../../ui';
  import { foesFirst } from '../entries/entries';
  import type { CreatureTool } from './creatureTool.svelte';
  import type { MapEditor } from './editor.svelte';

  let { editor, tool }: { editor: MapEditor; tool: CreatureTool } = $props();
  const settings = $derived(editor.settings);
  const id = $props.id();
  const bestiary = $derived(editor.table.resources.content.current?.bestiary);
  const foes = $derived(bestiary && foesFirst(bestiary).map(({ name }) => name));
  const groups = $derived(
    [...new Set([...editor.groups, settings.group, tool.newGroup])].filter(Boolean),
  );

  $effect(() => {
    if (foes && !foes.includes(settings.like)) settings.like = foes[0] ?? '';
  });
</script>

{#if settings.brushes[settings.tab] === 'group'}
  <Field label="Name" list={id} placeholder={tool.newGroup} bind:value={settings.group} />
  <datalist {id}>
    {#each editor.groups as value (value)}<option {value}></option>{/each}
  </datalist>
  <Button icon={Plus} onclick={() => (settings.group = '')}>New group</Button>
  <p class="small muted">Tap foes in or out. They wait for an alert.</p>
{:else}
  <Select
    label="Who"
    items={(foes ?? []).map((name) => ({ value: name, label: name }))}
    bind:value={settings.like}
  />
  {#if settings.tab === 'dungeon'}
    <Select
      label="In"
      items={[
        { value: '', label: 'No group' },
        ...groups.map((value) => ({ value, label: value })),
      ]}
      bind:value={settings.group}
    />
  {/if}
  <Toggle label="Hidden" bind:checked={settings.hidden} />
{/if}
