package ui

import (
	"net/http"
	"net/url"
)

// SignedInPath is where a browser lands that has signed in while a form waits in another tab.
const SignedInPath = "/signed-in"

const confirmedField = "confirmed"

// Confirm returns a page that asks whether the form's button was meant, or nil once the answer is yes.
func (r *Request) Confirm(question, consequence, yes string) Reply {
	if r.PostFormValue(confirmedField) != "" {
		return nil
	}
	return Page{Title: question, Narrow: true, Back: r.URL.RequestURI(), Body: confirmation(consequence, yes)}
}

// awaitSignIn holds a form that came with no session. Its answers wait in the page itself, so nothing
// is stored for someone unknown, and any node can take them up.
func (r *Request) awaitSignIn() Page {
	return Page{
		Status: http.StatusUnauthorized, Title: "You need to sign in again", Narrow: true, holdsForm: true,
		Body: heldForm(Address(SignInPath, url.Values{"returnTo": {SignedInPath}})),
	}
}
