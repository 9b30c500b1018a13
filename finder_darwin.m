//go:build !ci

// Finder hands a double-clicked file to the application's delegate. That is
// GLFW's, which has no method to take it, so this gives it one.

#import <Cocoa/Cocoa.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

static BOOL openFile(id self, SEL selector, NSApplication *sender, NSString *path) {
	finderOpened((char *)[path fileSystemRepresentation]);
	return YES;
}

__attribute__((constructor)) static void acceptFiles(void) {
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openFile:), (IMP)openFile, "c@:@@");
}
