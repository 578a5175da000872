@import dev.doorbuster.console.client.model.PageResponse
@import dev.doorbuster.console.client.model.SignInsResponse
@import dev.doorbuster.console.format.TextFormatter
@import dev.doorbuster.console.web.PageContext
@import dev.doorbuster.console.web.Section
@import java.time.DayOfWeek
@import java.time.YearMonth
@import java.util.List
@import java.util.Locale
@param PageContext page
@param long count
@param PageResponse<String> online
@param YearMonth first
@param SignInsResponse signIns
@template.ui.page(page, Section.STATISTICS, "Statistics", body = @`
<section class="card">
  <h2>A user's sign-ins</h2>
  @template.ui.filter(page, "Show", body = @`@template.ui.field(page.getQuery(), "userId", "User id", "search")`)
  @if(signIns != null)
    <dl class="figures">
      @template.ui.figure("Days in a row", signIns.streak())
      @template.ui.figure("Longest run", signIns.longestStreak())
      @template.ui.figure("Days in all", signIns.total())
    </dl>
    <div class="months">
      @for(var month : List.of(first, first.plusMonths(1), first.plusMonths(2)))
        <div>
          <h3>${TextFormatter.formatLabel(month.getMonth().name().toLowerCase(Locale.ROOT))} ${month.getYear()}</h3>
          <div class="month">
            @for(var weekday : DayOfWeek.values())<small>${weekday.name().charAt(0)}</small>@endfor
            @for(int gap = 1; gap < month.atDay(1).getDayOfWeek().getValue(); gap++)<i></i>@endfor
            @for(int day = 1; day <= month.lengthOfMonth(); day++)
              @if(signIns.days().contains(month.atDay(day)))<mark title="Signed in">${day}</mark>@else<span>${day}</span>@endif
            @endfor
          </div>
        </div>
      @endfor
    </div>
  @endif
</section>
<section class="card">
  <h2>Online now <small>${TextFormatter.formatCount(count, "user")}</small></h2>
  @template.stats.members(page, online, "Nobody is online.")
</section>
`)
