package rest

import (
	"net/http"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/legacy"
)

const (
	one, list, whole = legacy.RecordCost, legacy.ListCost, legacy.EstablishmentCost

	filePath = "download/file/"
)

var pagingParameters = []string{"skip", "take", "sortby"}

var routes = []route{
	get("lookup/{name}", "A code list, with the ids that other routes use", list, lookup),

	get("establishment/{urn}", "An establishment", whole, establishment),
	get("establishment/{urn}/linked-establishments", "An establishment's links", whole, linkedEstablishments),
	get("establishment/{urn}/groups", "The groups that an establishment is in", whole, groupsOfEstablishment),
	get("establishment/{urn}/changes", "An establishment's history", list, establishmentChanges(ownRecords), pagingParameters...),
	get("establishment/{urn}/governance/changes", "The history of an establishment's governors", list, establishmentChanges(governance), pagingParameters...),
	post("establishment/search", "Search establishments", whole, searchEstablishments),
	get("suggest/establishment", "Establishments that match what is being typed", whole, suggestEstablishments, "q", "take"),
	get("establishment/addressBase/queryByPostcode", "The addresses at a postcode", list, addresses, "postcode"),

	get("group/{uid}", "A group", one, group),
	get("group/{uid}/establishments", "A group's members", list, members, "editMode"),
	get("group/{uid}/links", "A group's links", one, groupLinks),
	get("group/{uid}/changes", "A group's history", list, groupChanges(ownRecords), pagingParameters...),
	get("group/{uid}/governance/changes", "The history of a group's governors", list, groupChanges(governance), pagingParameters...),
	post("group/search", "Search groups", one, searchGroups),
	get("group/searchbyids", "The groups with any of the identifiers", whole, groupsByIdentifier, "groupId", "groupUId", "ukprn", "companiesHouseNumber"),
	get("suggest/group", "Groups that match what is being typed", whole, suggestGroups, "text", "take"),

	get("governors", "The governors of an establishment or a group", list, governors, "urn", "uid"),
	get("governor/{gid}", "An appointment", one, governor),
	get("governors/shared/{urn}", "The governors that an academy's trust shares between its academies", list, sharedGovernors),
	post("governor/search", "Search governors", one, searchGovernors),

	get("downloads", "The published files", list, downloads, "filterDate"),
	post("establishment/search/download/generate", "Start a file of an establishment search", legacy.FileCost, generate[EstablishmentSearch]),
	post("group/search/download/generate", "Start a file of a group search", legacy.FileCost, generate[GroupSearch]),
	post("governor/search/download/generate", "Start a file of a governor search", legacy.FileCost, generate[GovernorSearch]),
	get("establishment/search/download/progress", "How far a file has got", one, progress, "id"),
	get("group/search/download/progress", "How far a file has got", one, progress, "id"),
	get("governor/search/download/progress", "How far a file has got", one, progress, "id"),
	{method: http.MethodGet, path: filePath + "{id}", summary: "A file that needs credentials", cost: list, serve: serveFile},
}

// Routes returns the handlers by pattern.
func Routes(services *legacy.Services) map[string]http.Handler {
	unknown := route{serve: func(*call) error {
		return fault.New(fault.NotFound, "There is no such route. %sopenapi.json lists them; changes are made through GraphQL.", Prefix)
	}}
	handlers := map[string]http.Handler{Prefix: handle(services, &unknown), "GET " + Prefix + "openapi.json": describe(services)}
	for _, r := range routes {
		handlers[r.method+" "+Prefix+r.path] = handle(services, &r)
	}
	return handlers
}

func handle(services *legacy.Services, route *route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "private, no-store")
		userName, password, _ := r.BasicAuth()
		ctx, err := services.SignIn(r.Context(), userName, password)
		if err == nil {
			err = route.serve(&call{Services: services, ctx: ctx, w: w, r: r, route: route})
		}
		if err != nil {
			sendError(w, legacy.Explain(ctx, err))
		}
	})
}
