<datalist id="events"><option value="active"></option><option value="sign_in"></option><option value="ordered"></option><option value="paid"></option></datalist>
