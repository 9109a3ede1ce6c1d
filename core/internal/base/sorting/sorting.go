// Package sorting sorts as package slices does, to the same result, with one copy of the algorithm for all element
// types. Each type given to slices.SortFunc adds about 4 kB to the browser's download.
package sorting

import (
	"cmp"
	"sort"
)

// short is the length up to which the standard sorts are an insertion sort too.
const short = 12

// Sort is slices.Sort.
func Sort[E cmp.Ordered](list []E) { SortFunc(list, cmp.Compare[E]) }

// Keys is slices.Sorted of maps.Keys.
func Keys[V any](m map[string]V) []string {
	keys := make([]string, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	Sort(keys)
	return keys
}

// SortFunc is slices.SortFunc.
func SortFunc[E any](list []E, compare func(a, b E) int) {
	if len(list) <= short {
		insert(list, compare)
		return
	}
	sort.Slice(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}

// SortStableFunc is slices.SortStableFunc.
func SortStableFunc[E any](list []E, compare func(a, b E) int) {
	if len(list) <= short {
		insert(list, compare)
		return
	}
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}

// insert spares a short list the allocations of package sort.
func insert[E any](list []E, compare func(a, b E) int) {
	for i := 1; i < len(list); i++ {
		for j := i; j > 0 && compare(list[j], list[j-1]) < 0; j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
}
