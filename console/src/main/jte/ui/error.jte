@import dev.doorbuster.console.error.ApiException
@param ApiException error
@if(error != null)<p class="notice bad" role="alert">${error.formatMessage()}</p>@endif
