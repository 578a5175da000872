@import dev.doorbuster.console.format.TextFormatter
@import java.util.Map
@param Map<String, Long> shares
@param boolean legend = true
!{long total = shares.values().stream().mapToLong(Long::longValue).sum();}
!{long before = 0;}
<svg class="bar" aria-hidden="true">
  @for(var share : shares.entrySet())
    @if(share.getValue() > 0)
      <rect data-state="${share.getKey()}" x="${100.0 * before / total}%" width="${100.0 * share.getValue() / total}%" height="100%"></rect>
      !{before += share.getValue();}
    @endif
  @endfor
</svg>
@if(legend)
  <ul class="legend">
    @for(var share : shares.entrySet())
      @if(share.getValue() > 0)<li data-state="${share.getKey()}">${TextFormatter.formatLabel(share.getKey())} <b>${TextFormatter.formatCount(share.getValue())}</b></li>@endif
    @endfor
  </ul>
@endif
