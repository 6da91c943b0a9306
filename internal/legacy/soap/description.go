package soap

import (
	"embed"
	"net/http"
	"text/template"

	"github.com/gias-register/gias/internal/legacy"
)

//go:embed schema
var schemaFiles embed.FS

var descriptions = template.Must(template.ParseFS(schemaFiles, "schema/*"))

type port struct {
	Name       string
	MTOM       bool
	Operations []string
}

var ports = []port{
	{Name: "Edubase", Operations: []string{"GetEstablishment", "FindEstablishments"}},
	{Name: "EdubaseFileManager", MTOM: true, Operations: []string{"GetExtract", "GetGroupExtract", "GetReport"}},
}

// describe serves the WSDL or a schema, without credentials. Some clients read the WSDL on every run,
// and post to the address in it.
func (h *Handler) describe(w http.ResponseWriter, r *http.Request, name string) {
	file := descriptions.Lookup(name)
	if file == nil {
		http.NotFound(w, r)
		return
	}
	var x writer
	err := file.Execute(&x, struct {
		Base     string
		Ports    []port
		Elements []element
	}{h.BaseURL(w, r), ports, elements})
	if err != nil {
		sendFault(w, legacy.Explain(r.Context(), err))
		return
	}
	x.send(w, http.StatusOK)
}
