<script lang="ts">
  import BuilderDialog from '../builder/BuilderDialog.svelte';
  import Progress from '../builder/Progress.svelte';
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Scale from '@lucide/svelte/icons/scale';
  import Frame from '../Frame.svelte';
  import Forecast from '../lab/Forecast.svelte';
  import LabPage from '../lab/LabPage.svelte';
  import LibraryPage from '../library/LibraryPage.svelte';
  import RulingsPage from '../rules/RulingsPage.svelte';
  import NotesPanel from '../scenes/NotesPanel.svelte';
  import ScenesPage from '../scenes/ScenesPage.svelte';
  import { useTable } from '../table.svelte';
  import GmSheet from './GmSheet.svelte';
  import Toolbar from './Toolbar.svelte';

  const table = useTable();
  const { GmStage, gmPages } = table.game;
  const desk = [
    { label: 'Scenes', icon: Clapperboard, Page: ScenesPage },
    { label: 'Lab', icon: FlaskConical, Page: LabPage },
    { label: 'Library', icon: LibraryBig, Page: LibraryPage },
    { label: 'Rulings', icon: Scale, Page: RulingsPage },
  ];
  const beside = [{ label: 'Notes', icon: NotebookPen, Page: NotesPanel }];
</script>

<Frame pages={gmPages} {desk} {beside}>
  {#snippet bar()}<Toolbar /><Progress />{/snippet}
  {#snippet strip()}{#if table.view.round}<Forecast />{/if}{/snippet}
  {#snippet stage()}<GmStage />{/snippet}
  {#snippet sheet()}<GmSheet />{/snippet}
</Frame>

<BuilderDialog />
