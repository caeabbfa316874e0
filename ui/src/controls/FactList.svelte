<script lang="ts" module>
  export interface Fact {
    id: string;
    label: string;
    value: string;
  }
</script>

<script lang="ts">
  let { facts }: { facts: Fact[] } = $props();
</script>

<dl class="padded stack small">
  {#each facts as { id, label, value } (id)}
    <div class="cluster spread">
      <dt class="muted">{label}</dt>
      <dd class="selectable" data-test="fact-{id}"><bdi>{value}</bdi></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    gap: 0.375rem;
  }
  div {
    row-gap: 0;
  }
</style>
