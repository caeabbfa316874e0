<script lang="ts">
  import { ask } from '../backend';
  import Choice from '../controls/Choice.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { t } from '../words';
  import { Catalogue, languages } from '../words/catalogue';

  const SYSTEM = 'system';

  let { setting }: { setting: string | null } = $props();

  let named = $state.raw<{ value: string; label: string }[]>([]);

  // Each is named in its own words, for someone who cannot read the present one.
  const ownName = async (value: string) => ({
    value,
    label: (await Catalogue.load(value)).lookUp('language-name') ?? value,
  });
  Promise.all(languages.map(ownName)).then((all) => (named = all));
</script>

<div class="padded stack">
  <Choice
    label={t('panel-language')}
    test="language"
    value={setting ?? SYSTEM}
    options={[{ value: SYSTEM, label: t('panel-language-system') }, ...named]}
    onchange={(value) => attempt(ask({ type: 'set_language', language: value === SYSTEM ? null : value }))}
  />
  <p class="muted small" data-test="language-note">{t('panel-language-note')}</p>
</div>
