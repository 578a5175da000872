@import dev.doorbuster.console.web.FormState
@param FormState form
@param String prefix
@template.ui.field(form, prefix + "subject", "Subject")
@template.ui.field(form, prefix + "text", "Text", "lines", "Write {{name}} for the contact's name, and any other column of your import the same way.")
@template.ui.field(form, prefix + "html", "HTML", "lines", "Optional, and for e-mail only")
