@param String cause
@template.ui.shell("Not shown", body = @`
<main class="alone">
  <div class="card form">
    <p class="brand"><img src="/assets/logo.svg" alt="" width="36" height="36">Doorbuster</p>
    <h1>${cause}</h1>
    <a class="button" href="/">Go to the overview</a>
  </div>
</main>
`)
