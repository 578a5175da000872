@import dev.doorbuster.console.web.Choice
@import dev.doorbuster.console.web.FormState
@param FormState form
@template.ui.field(form, "from", "First day", "date")
@template.ui.field(form, "to", "Last day", "date")
@template.ui.field(form, "by", "By", choices = Choice.fromApiNames("day", "week", "month", "year"))
@template.stats.events()
