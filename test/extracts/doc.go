// Package extracts tests extracts from end to end, as their owners and consumers use them.
package extracts
