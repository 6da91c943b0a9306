package apptest

import (
	"bytes"
	"encoding/json"
	"maps"
	"mime/multipart"
	"net/http"

	"github.com/stretchr/testify/require"
)

// Upload sends a GraphQL operation with a file as its variable $file.
func (c *Client) Upload(query string, variables Vars, name string, content []byte) Reply {
	c.tb.Helper()
	all := Vars{"file": nil}
	maps.Copy(all, variables)
	operation, err := json.Marshal(Vars{"query": query, "variables": all})
	require.NoError(c.tb, err)

	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	require.NoError(c.tb, form.WriteField("operations", string(operation)))
	require.NoError(c.tb, form.WriteField("map", `{"0": ["variables.file"]}`))
	file, err := form.CreateFormFile("0", name)
	require.NoError(c.tb, err)
	_, err = file.Write(content)
	require.NoError(c.tb, err)
	require.NoError(c.tb, form.Close())
	return c.WithHeader("Content-Type", form.FormDataContentType()).Send(http.MethodPost, "/graphql", body.Bytes())
}
