package frontend_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAScheduleFormDoesNotOverwriteWhatItDidNotShow(t *testing.T) {
	const page = "/admin/jobs/refresh"
	node := start(t)
	ops := backOffice(t, node)
	save := func(form url.Values, cron string) url.Values {
		form.Set("action", "schedule")
		form.Set("cron-refresh", cron)
		return form
	}
	first, second := formIn(get(ops, page)), formIn(get(ops, page))
	require.Less(t, post(ops, page, save(first, "0 5 * * 1")).Status, http.StatusBadRequest)

	refused := post(ops, page, save(second, "0 6 * * 2"))

	require.Regexp(t, `has been changed since you saw it, and now runs refresh at \S+0 5 \* \* 1`, refused.Body)
	require.Equal(t, "0 6 * * 2", formIn(refused).Get("cron-refresh"), "what was typed stays")
	require.Less(t, post(ops, page, save(formIn(refused), "0 6 * * 2")).Status, http.StatusBadRequest)
	require.Equal(t, "0 6 * * 2", formIn(get(ops, page)).Get("cron-refresh"))
}
