// Package steward holds the workspace of those who keep the register: their records, requests and tools.
package steward

import (
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/auth"
)

const (
	root          = ui.WorkspacePath
	approvalsPath = root + "/approvals"
	draftsPath    = root + "/drafts"
	requestsPath  = root + "/requests"
	plansPath     = root + "/plans"
	historyPath   = root + "/history"
	uploadsPath   = root + "/uploads"
	templatePath  = root + "/template"
	qualityPath   = root + "/quality"
	webhooksPath  = root + "/webhooks"
)

var crumbs = []ui.Link{{Text: "Workspace", URL: root}}

// Add adds the workspace's pages.
func Add(routes ui.Routes) {
	routes.Guard = auth.RequireSignIn
	routes.Form(root, dashboard)
	routes.Page(qualityPath, quality)
	routes.Page(templatePath, template)
	routes.Form(uploadsPath, uploads)
	routes.Form(uploadsPath+"/{id}", oneUpload)
	routes.Page(uploadsPath+"/{id}/failures", failures)
	for _, q := range queues {
		routes.Form(q.path, q.serve)
	}
	routes.Form(requestsPath+"/{id}", onRequest(requestStory))
	routes.Form(requestsPath+"/{id}/again", onRequest(sendAgain))
	routes.Page(plansPath, plans)
	routes.Page(plansPath+"/{id}", onPlan(onePlan))
	routes.Form(plansPath+"/{id}/move", onPlan(movePlan))
	routes.Form(plansPath+"/{id}/call-off", onPlan(callOffPlan))
	routes.Form(historyPath, history)
	routes.Form(historyPath+"/{id}/undo", undo)
	routes.Page(webhooksPath, webhooks)
	routes.Form(root+"/new-webhook", newWebhook)
	routes.Form(webhooksPath+"/{id}", onWebhook(oneWebhook))
	routes.Form(webhooksPath+"/{id}/edit", onWebhook(editWebhook))
	routes.Form(webhooksPath+"/{id}/delete", onWebhook(deleteWebhook))

	for _, path := range []string{root + "/establishments/{urn}", root + "/groups/{uid}", root + "/governors/{gid}"} {
		routes.Page(path, onRecord(manage))
		routes.Form(path+"/edit/{section}", onRecord(edit))
	}
	for _, path := range []string{root + "/establishments/{urn}", root + "/groups/{uid}"} {
		routes.Form(path+"/close", onRecord(closeRecord))
		routes.Form(path+"/appoint", onRecord(appoint))
		routes.Form(path+"/link", onRecord(link))
		routes.Form(path+"/unlink/{other}", onRecord(unlink))
		routes.Form(path+"/join", onRecord(join))
		routes.Form(path+"/leave/{other}", onRecord(leave))
	}
	routes.Form(root+"/governors/{gid}/end", onRecord(endAppointment))
	routes.Form(root+"/governors/{gid}/replace", onRecord(replaceGovernor))
	routes.Form(root+"/governors/{gid}/share", onRecord(shareGovernor))
	routes.Form(root+"/governors/{gid}/delete", onRecord(deleteGovernor))
	routes.Form(root+"/new-establishment", newEstablishment)
	routes.Form(root+"/new-group", newGroup)
	routes.Form(root+"/groups/{uid}/convert", onRecord(growTrust))
	for _, s := range restructurings {
		routes.Form(root+"/"+s.slug, s.serve)
	}
}
