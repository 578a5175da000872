@import dev.doorbuster.console.web.Choice
@import dev.doorbuster.console.web.FormState
@import java.util.List
@param FormState form
@param String name
@param String label
@param String type = "text"
@param String hint = null
@param List<Choice> choices = null
@param String suggest = null
!{var id = form.getFieldId(name);}
!{var problem = form.consumeFieldError(name, label);}
!{var invalid = problem == null ? null : "true";}
!{var note = problem == null && hint == null ? null : id + "-note";}
<div class="field is-${type}" data-field="${name}">
  <label for="${id}">${label}</label>
  @if(choices != null)
    <select id="${id}" name="${name}" aria-invalid="${invalid}" aria-describedby="${note}" autofocus="${problem != null}">
      @for(var choice : choices)<option value="${choice.value()}" selected="${choice.value().equals(form.getValue(name))}">${choice.label()}</option>@endfor
    </select>
  @elseif(type.equals("lines"))
    <textarea id="${id}" name="${name}" rows="5" aria-invalid="${invalid}" aria-describedby="${note}" autofocus="${problem != null}">${"\n"}${form.getRawValue(name)}</textarea>
  @elseif(type.equals("checkbox"))
    <input id="${id}" name="${name}" type="checkbox" checked="${form.hasValue(name)}" aria-describedby="${note}">
  @else
    <input id="${id}" name="${name}" type="${type.equals("decimal") ? "text" : type}" inputmode="${type.equals("decimal") ? type : null}" value="${form.findValue(name)}"
           list="${suggest}" autocomplete="off" aria-invalid="${invalid}" aria-describedby="${note}" autofocus="${problem != null}">
  @endif
  @if(note != null)<p id="${note}" class="${problem == null ? "hint" : "problem"}">${problem == null ? hint : problem}</p>@endif
</div>
