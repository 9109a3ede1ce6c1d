// This program leans on the function table: it grows its stack, collects garbage and recovers.
package main

import "runtime"

func descend(depth int, held *int) int {
	if depth == 0 {
		runtime.GC()
		return *held
	}
	return descend(depth-1, new(depth)) + *held
}

func main() {
	defer func() {
		_, file, _, _ := runtime.Caller(0)
		println(recover().(runtime.Error).Error(), file)
	}()
	println(descend(1000, new(0)))
	var none []int
	_ = none[3]
}
