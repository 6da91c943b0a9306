// Package public holds the pages that need no sign-in.
package public

import (
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// Add adds the public pages.
func Add(routes ui.Routes) {
	routes.Page("/{$}", ui.Dated(home))
	routes.Page("/about", about)
	routes.Page("/search", ui.Dated(searchBox))
	routes.Page("/suggestions", ui.Dated(suggestions))
	routes.Page(establishmentsPath+"/points", ui.Dated(establishmentPoints))
	routes.Page(establishmentsPath+"/{urn}", ui.Dated(establishment))
	routes.Page(groupsPath+"/{uid}", ui.Dated(group))
	for path, find := range finders {
		routes.Page(path, ui.Dated(find.page))
		routes.Form(path+"/download", ui.Dated(download))
	}
	for _, s := range subjects {
		routes.Page(s.path+breakdownPath, ui.Dated(s.page))
		routes.Page(s.path+breakdownPath+".csv", ui.Dated(s.file))
		routes.Page(s.path+comparePath, s.comparePage)
		routes.Page(s.path+comparePath+".csv", s.compareFile)
	}
	routes.Page("/exports/{id}", export)
	routes.Page("/local-authorities", ui.Dated(localAuthorities))
	routes.Page("/local-authorities/{code}", ui.Dated(localAuthority))
	routes.Page("/changes", ui.Dated(changes))
	routes.Page("/changes.atom", changesFeed)
	routes.Page("/downloads", ui.Dated(downloads))
	routes.Form(collatePath, collate)
	routes.Page(collationPath, collation)
	for path := range exportSubjects {
		routes.Page(path+"/search", Elsewhere)
	}
	routes.Page("/developers", developers)
	routes.Page("/developers/examples/{number}", runExample)
	routes.Page("/developers/schema", typeIndex)
	routes.Page("/developers/schema/{name}", typeReference)
	routes.Page("/robots.txt", robots)
	routes.Page("/sitemap.xml", sitemapIndex)
	routes.Page("/sitemaps/{kind}/{part}", sitemap)
}

func home(r *ui.Request) (ui.Reply, error) {
	counts, err := api.Counts(r.Context(), r.API, r.Instant())
	if err != nil {
		return nil, err
	}
	return ui.Page{Title: "Find a school, trust or governor", OwnHeading: true, Hero: homeHero(), Body: homePage(counts)}, nil
}

func about(*ui.Request) (ui.Reply, error) {
	return ui.Page{Title: "About this service", Narrow: true, Body: aboutPage()}, nil
}
