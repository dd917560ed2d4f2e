<!-- @component The open shop: what it sells, what it would buy, and the trades to take back. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import { Button, Dialog, Segmented, Select, Stepper, titled } from '../../ui';
  import Ware from './Ware.svelte';

  let { shop, onclose }: { shop: Schema<'ShopView'>; onclose: () => void } = $props();
  const table = useTable();
  const { draft } = useDraft('shop', { side: 'buy', who: '', count: 1 });
  const SIDES = [
    { value: 'buy', label: 'Buy' },
    { value: 'sell', label: 'Sell' },
    { value: 'receipts', label: 'Receipts' },
  ];

  const customers = $derived(table.creatures.filter(({ id }) => Object.hasOwn(shop.offers, id)));
  const customer = $derived(
    customers.find(({ id }) => id === (draft.who || table.selection.actor?.id)) ?? customers[0],
  );
  const who = $derived(customer?.id ?? '');
  const selling = $derived(draft.side === 'sell');
  const lines = $derived(selling ? (shop.offers[who] ?? []) : shop.wares);
  const receipts = $derived(shop.receipts.filter((receipt) => receipt.who === who));

  function trade({ name, price }: Schema<'WareView'>) {
    const order = { who, thing: name, count: draft.count, quoted: price };
    const done = () => (draft.count = 1);
    void table.commands.run(selling ? { verb: 'sell', ...order } : { verb: 'buy', ...order }, done);
  }
</script>

{#snippet receipt({ number, thing, total, selling }: Schema<'ReceiptView'>)}
  {const words = $derived(`${selling ? 'Sold' : 'Bought'} ${titled(thing)} for ${total}`)}
  <div class="row">
    <p class="small grow">{words}</p>
    <Button
      icon={Undo}
      aria-label="Undo: {words}"
      onclick={() => table.commands.run({ verb: 'refund', who, receipt: number })}
    >
      Undo
    </Button>
  </div>
{/snippet}

<Dialog title={shop.name} description={shop.text} {onclose}>
  <div class="stack">
    <Segmented label="Buy or sell" hideLabel items={SIDES} bind:value={draft.side} />
    {#if customers.length > 1}
      <Select
        label="Customer"
        items={customers.map(({ id, name }) => ({ value: id, label: name }))}
        bind:value={() => who, (id) => (draft.who = id)}
      />
    {/if}
    <ul>
      {#if draft.side === 'receipts'}
        {#each receipts as each (each.number)}
          <li>{@render receipt(each)}</li>
        {:else}
          <li class="small muted">Nothing has been bought or sold yet.</li>
        {/each}
      {:else}
        {#each lines as ware (ware.name)}
          <li><Ware {ware} {selling} ontrade={customer && (() => trade(ware))} /></li>
        {:else}
          <li class="small muted">{selling ? 'Nothing to sell.' : 'The shelves are bare.'}</li>
        {/each}
      {/if}
    </ul>
    {#if table.isGm && draft.side === 'buy' && shop.wares.some(({ left }) => left !== null)}
      <Button
        onclick={() => table.commands.run({ verb: 'open-shop', name: shop.name, restock: true })}
      >
        Restock
      </Button>
    {/if}
  </div>
  {#snippet footer()}
    {#if customer}
      <p class="grow" role="status">{customer.name} has <b>{table.view.money?.purses[who]}</b></p>
      <Stepper label="How many" eager min={1} max={500} bind:value={draft.count} />
      <div class="last">
        {#if receipts[0]}
          {#key receipts[0].number}{@render receipt(receipts[0])}{/key}
        {:else}
          <p class="small muted">Any trade can be undone until the shop closes.</p>
        {/if}
      </div>
    {:else}
      <p class="small muted grow">It takes a hero to buy or sell.</p>
    {/if}
  {/snippet}
</Dialog>

<style>
  /* Fixed heights, so that no button moves under a finger when a trade goes through. */
  .stack {
    min-height: 55dvh;
  }
  .last {
    display: grid;
    flex-basis: 100%;
    align-items: center;
    min-height: var(--target);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
  }
</style>
