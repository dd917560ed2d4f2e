<!-- @component The secret and the lock of a door or a chest. -->
<script lang="ts">
  import { Stepper, Toggle } from '../../../ui';
  import type { FeatureForm } from './featureForm.svelte';
  import ItemChoice from './ItemChoice.svelte';

  let { form, lockless }: { form: FeatureForm; lockless?: boolean } = $props();
  const { editor, values } = $derived(form);
  const hasLock = $derived(!!(values.locked || values.key));

  const setSecret = (on: boolean) =>
    form.set({ secret: on ? editor.settings.secret : null, found: false });
  const setLock = (on: boolean) =>
    form.set({ locked: on ? editor.settings.locked : null, key: null, unlocked: false });
</script>

{#snippet number(key: string, label: string)}
  {#if values[key]}
    <Stepper
      {label}
      min={1}
      max={99}
      bind:value={() => Number(values[key]), (now) => form.set({ [key]: now })}
    />
  {/if}
{/snippet}

<div class="row">
  <Toggle label="Secret" bind:checked={() => !!values.secret, setSecret} />
  {@render number('secret', 'To find')}
</div>
{#if values.secret && values.found}
  <Toggle label="Found" bind:checked={() => true, (found) => form.set({ found })} />
{/if}
{#if !lockless}
  <div class="row">
    <Toggle label="Lock" bind:checked={() => hasLock, setLock} />
    {@render number('locked', 'To pick')}
  </div>
{/if}
{#if hasLock}
  <ItemChoice
    {editor}
    path={form.path}
    label="Key"
    none="No key"
    value={String(values.key ?? '')}
    onpick={(key) => form.set({ key })}
  />
  {#if values.key}
    <Toggle
      label="Only the key opens it"
      bind:checked={
        () => !values.locked, (only) => form.set({ locked: only ? null : editor.settings.locked })
      }
    />
  {/if}
  {#if values.unlocked}
    <Toggle label="Unlocked" bind:checked={() => true, (unlocked) => form.set({ unlocked })} />
  {/if}
{/if}

<style>
  .row {
    align-items: end;
    justify-content: space-between;
  }
</style>
